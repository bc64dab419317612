package noalias.profile.match;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import noalias.profile.growth.SizeHistogram;
import noalias.profile.pprof.PprofFunction;
import noalias.profile.pprof.Sample;
import org.jspecify.annotations.Nullable;

/** What a profile shows at one line of a function: allocations, a call, or both. */
final class ProfiledLine {
  static final int FITS = 20;
  static final int MAY_FIT = 12;

  /** The linker knows a few functions by other names than their callers do. */
  private static final int HARDLY_FITS = 4;

  final PprofFunction pprofFunction;
  final int line;
  final List<Sample> samples = new ArrayList<>(0);
  final NavigableMap<Long, Long> objects = new TreeMap<>();
  long bytes;
  @Nullable PprofFunction callee;

  ProfiledLine(PprofFunction pprofFunction, int line) {
    this.pprofFunction = pprofFunction;
    this.line = line;
  }

  void add(Sample sample) {
    samples.add(sample);
    objects.put(sample.size(), objects.getOrDefault(sample.size(), 0L) + sample.objects());
    bytes += sample.bytes();
  }

  /** Whether only some lines can explain it: it is a call, or a histogram. */
  boolean isTelling() {
    return callee != null || SizeHistogram.shows(objects);
  }

  /** How well a line of today's code explains it; 0 for not at all. */
  int fit(@Nullable CodeLine code) {
    if (code == null) {
      return 0;
    }
    int fit = 0;
    if (callee != null) {
      fit +=
          code.callOf(callee) != null
              ? FITS
              : code.callsUnnamed ? MAY_FIT : code.calls.isEmpty() ? 0 : HARDLY_FITS;
    }
    if (!samples.isEmpty()) {
      // Any line can move a variable to the heap, but always in one size.
      boolean plain = code.allocates && !SizeHistogram.shows(objects);
      boolean sized = code.allocatesManySizes || !code.appends.isEmpty();
      fit +=
          sized || plain ? FITS : SizeHistogram.shows(objects) && !code.cachesTypes ? 0 : MAY_FIT;
      // Of a make and an append that are as near, a histogram is the append's.
      fit += !code.appends.isEmpty() && SizeHistogram.shows(objects) ? 2 : 0;
    }
    return fit;
  }
}

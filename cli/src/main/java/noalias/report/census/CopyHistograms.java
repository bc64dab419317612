package noalias.report.census;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import noalias.profile.growth.SizeHistogram;
import noalias.profile.match.ArraySample;
import noalias.profile.pprof.StackFrame;

/**
 * Splits a local slice's histogram among the places where its function is inlined. One copy may
 * free long slices while another misses short ones, and a shared histogram would average the two.
 */
final class CopyHistograms {
  private final Map<List<Object>, NavigableMap<Long, Long>> objects = new HashMap<>();
  private final Map<List<Object>, SizeHistogram> histograms = new HashMap<>();

  /** The frame of the function whose machine code ran the append. */
  static StackFrame host(ArraySample arrays) {
    StackFrame host = arrays.sample().leaf();
    for (StackFrame next = host; next != null; next = next.inlinedInto()) {
      host = next;
    }
    return host;
  }

  /** The arrays as a bucket of its own form's histogram. */
  ArraySample narrow(ArraySample arrays) {
    if (!objects.containsKey(form(arrays))) {
      for (ArraySample each : arrays.slice().arraySamples()) {
        objectsOf(form(each)).merge(each.sample().size(), each.sample().objects(), Long::sum);
      }
    }
    SizeHistogram own =
        histograms.computeIfAbsent(
            form(arrays), form -> arrays.histogram().narrowedTo(objectsOf(form)));
    return new ArraySample(
        arrays.sample(),
        arrays.growing(),
        arrays.slice(),
        own,
        own.outgrownShare(arrays.sample().size()));
  }

  private NavigableMap<Long, Long> objectsOf(List<Object> form) {
    return objects.computeIfAbsent(form, unused -> new TreeMap<>());
  }

  private static List<Object> form(ArraySample arrays) {
    StackFrame host = host(arrays);
    boolean inlined = arrays.sample().leaf().inlinedInto() != null;
    return List.of(arrays.histogram(), host.pprofFunction(), inlined ? host.line() : 0);
  }
}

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
  static StackFrame host(ArraySample portion) {
    StackFrame host = portion.sample().leaf();
    for (StackFrame next = host; next != null; next = next.inlinedInto()) {
      host = next;
    }
    return host;
  }

  /** The portion as a bucket of its own form's histogram. */
  ArraySample narrow(ArraySample portion) {
    if (!objects.containsKey(form(portion))) {
      for (ArraySample each : portion.slice().portions()) {
        objectsOf(form(each)).merge(each.sample().size(), each.sample().objects(), Long::sum);
      }
    }
    SizeHistogram own =
        histograms.computeIfAbsent(
            form(portion), form -> portion.histogram().narrowedTo(objectsOf(form)));
    return new ArraySample(
        portion.sample(),
        portion.growing(),
        portion.slice(),
        own,
        own.outgrownShare(portion.sample().size()));
  }

  private NavigableMap<Long, Long> objectsOf(List<Object> form) {
    return objects.computeIfAbsent(form, unused -> new TreeMap<>());
  }

  private static List<Object> form(ArraySample portion) {
    StackFrame host = host(portion);
    boolean inlined = portion.sample().leaf().inlinedInto() != null;
    return List.of(portion.histogram(), host.pprofFunction(), inlined ? host.line() : 0);
  }
}

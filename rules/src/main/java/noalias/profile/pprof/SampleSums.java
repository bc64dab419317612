package noalias.profile.pprof;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Adds up and subtracts the samples of one size and call stack, in one profile or in several. */
final class SampleSums {
  private final Map<List<Object>, Sample> sums = new LinkedHashMap<>();

  /** A sample may be negative, as those of the base are after {@code pprof -diff_base}. */
  SampleSums add(List<Sample> samples) {
    for (Sample sample : samples) {
      sums.merge(keyOf(sample), sample, SampleSums::sum);
    }
    return this;
  }

  /** What was live in the base may have been replaced by new objects, so it is not subtracted. */
  SampleSums subtract(List<Sample> samples) {
    return add(
        samples.stream()
            .map(
                each ->
                    new Sample(each.locations(), each.size(), -each.objects(), -each.bytes(), 0))
            .toList());
  }

  List<Sample> positive() {
    return sums.values().stream().filter(sum -> sum.objects() > 0 && sum.bytes() > 0).toList();
  }

  /** The bytes that were subtracted and never added. */
  long deficit() {
    return -sums.values().stream().mapToLong(sum -> Math.min(0, sum.bytes())).sum();
  }

  private static Sample sum(Sample a, Sample b) {
    return new Sample(
        a.locations(),
        a.size(),
        a.objects() + b.objects(),
        a.bytes() + b.bytes(),
        a.liveObjects() + b.liveObjects());
  }

  /** By names and lines, since each profile numbers its locations for itself. */
  private static List<Object> keyOf(Sample sample) {
    List<Object> key = new ArrayList<>(List.of(sample.size()));
    for (StackFrame frame : sample.stack()) {
      key.add(frame.pprofFunction().toString());
      key.add(frame.line());
    }
    return key;
  }
}

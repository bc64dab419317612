package noalias.toolchain.measure;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What one iteration of a benchmark costs.
 *
 * @param nanos 0 if the benchmark hides its time
 */
record BenchmarkResult(long iterations, double nanos, long bytes, long allocations) {
  private static final Pattern FIGURES =
      Pattern.compile(
          "(?<!\\d)(\\d{1,18})\\t(?: *(\\d+(?:\\.\\d+)?) ns/op\\t)?(?: *\\S+ \\S+\\t){0,50}?"
              + " *(\\d{1,18}) B/op\\t *(\\d{1,18}) allocs/op$");

  /** Null unless the line ends with figures as package testing prints them. */
  static @Nullable BenchmarkResult parse(String line) {
    Matcher figures = FIGURES.matcher(line);
    if (!line.endsWith(" allocs/op") || !figures.find()) {
      return null;
    }
    return new BenchmarkResult(
        Long.parseLong(figures.group(1)),
        figures.group(2) == null ? 0 : Double.parseDouble(figures.group(2)),
        Long.parseLong(figures.group(3)),
        Long.parseLong(figures.group(4)));
  }

  /** Of each figure the lower, since the runtime and the machine's load only add. */
  BenchmarkResult min(BenchmarkResult other) {
    return new BenchmarkResult(
        Math.min(iterations, other.iterations),
        Math.min(nanos, other.nanos),
        Math.min(bytes, other.bytes),
        Math.min(allocations, other.allocations));
  }
}

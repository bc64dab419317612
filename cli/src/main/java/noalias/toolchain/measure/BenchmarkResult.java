package noalias.toolchain.measure;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What one benchmark allocates in each iteration. */
record BenchmarkResult(long bytes, long allocations) {
  private static final Pattern NAME = Pattern.compile("Benchmark\\S*");
  private static final Pattern FIGURES =
      Pattern.compile("\\s(\\d{1,18}) B/op\\s+(\\d{1,18}) allocs/op");

  /** By benchmark, from go test's output. What a benchmark prints can part its name and figures. */
  static Map<String, BenchmarkResult> parse(List<String> lines) {
    Map<String, BenchmarkResult> readings = new LinkedHashMap<>();
    String benchmark = null;
    for (String line : lines) {
      Matcher name = NAME.matcher(line);
      benchmark = name.lookingAt() ? name.group() : benchmark;
      Matcher figures = FIGURES.matcher(line);
      if (benchmark != null && figures.find()) {
        readings.put(
            benchmark,
            new BenchmarkResult(
                Long.parseLong(figures.group(1)), Long.parseLong(figures.group(2))));
      }
    }
    return readings;
  }
}

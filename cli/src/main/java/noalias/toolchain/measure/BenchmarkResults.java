package noalias.toolchain.measure;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The figures of some benchmarks on one version of the code. */
record BenchmarkResults(Map<Benchmark, BenchmarkResult> byBenchmark) {
  /** A change of less than this share is taken for noise, however steady the benchmark seems. */
  private static final double LEAST_CHANGE = 0.0005;

  record Benchmark(String importPath, String name) {}

  static BenchmarkResults of(TestPackage suite, List<String> output) {
    Map<Benchmark, BenchmarkResult> byBenchmark = new LinkedHashMap<>();
    BenchmarkResult.parse(output)
        .forEach(
            (name, reading) -> byBenchmark.put(new Benchmark(suite.importPath(), name), reading));
    return new BenchmarkResults(byBenchmark);
  }

  /** Of two figures for a benchmark the lower, since the runtime's own allocations only add. */
  BenchmarkResults and(BenchmarkResults more) {
    Map<Benchmark, BenchmarkResult> all = new LinkedHashMap<>(byBenchmark);
    more.byBenchmark.forEach(
        (benchmark, reading) ->
            all.merge(benchmark, reading, (a, b) -> a.bytes() <= b.bytes() ? a : b));
    return new BenchmarkResults(all);
  }

  long bytesOf(Benchmark benchmark, long otherwise) {
    BenchmarkResult reading = byBenchmark.get(benchmark);
    return reading == null ? otherwise : reading.bytes();
  }

  /** For each benchmark, the change in bytes that two runs of the same code do not explain. */
  Map<Benchmark, Double> noise(BenchmarkResults again) {
    Map<Benchmark, Double> noise = new LinkedHashMap<>();
    byBenchmark.forEach(
        (benchmark, reading) -> {
          long spread = Math.abs(reading.bytes() - again.bytesOf(benchmark, reading.bytes()));
          // B/op is rounded down, so it can differ by one for no reason.
          noise.put(benchmark, Math.max(1, Math.max(2.0 * spread, LEAST_CHANGE * reading.bytes())));
        });
    return noise;
  }

  /**
   * The first benchmark whose bytes went that way, 1 for up and -1 for down, by more than noise.
   */
  @Nullable Benchmark moved(int direction, BenchmarkResults later, Map<Benchmark, Double> noise) {
    for (Map.Entry<Benchmark, BenchmarkResult> each : byBenchmark.entrySet()) {
      long before = each.getValue().bytes();
      long change = later.bytesOf(each.getKey(), before) - before;
      if (change * direction > noise.getOrDefault(each.getKey(), 0.0)) {
        return each.getKey();
      }
    }
    return null;
  }
}

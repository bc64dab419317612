package noalias.toolchain.measure;

import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The figures that a fix is held to. A package is measured when a fix first affects it. */
final class BenchmarkBaselines {
  /** How long one of the paired runs should take. */
  private static final double PAIRED_NANOS = 50e6;

  /** ns/op leaves out the time that a benchmark spends with its timer stopped. */
  private static final int MOST_TIMES_THE_ITERATIONS = 100;

  /** A run of the benchmarks that failed. The message is a sentence that names the benchmark. */
  static final class RunFailure extends Exception {
    private static final long serialVersionUID = 1;

    RunFailure(PackageRun run) {
      super(run.describeFirst("benchmarks"));
    }
  }

  private final BenchmarkRunner runner;
  private final Variant original;
  private final Consumer<String> progress;
  private final Map<Benchmark, BenchmarkBaseline> byBenchmark = new LinkedHashMap<>();
  private final Map<String, TestPackage> measured = new HashMap<>();

  BenchmarkBaselines(BenchmarkRunner runner, Variant original, Consumer<String> progress) {
    this.runner = runner;
    this.original = original;
    this.progress = progress;
  }

  Map<Benchmark, BenchmarkBaseline> byBenchmark() {
    return byBenchmark;
  }

  /** Forgets the fixes that were kept. */
  void reset() {
    byBenchmark.values().forEach(baseline -> baseline.current = baseline.original);
  }

  /**
   * Runs the packages' benchmarks once on {@code fixed}, which has one fix more than {@code kept}.
   */
  Trial trial(Variant kept, Variant fixed, List<TestPackage> packages)
      throws IOException, RunFailure {
    Map<Benchmark, BenchmarkResult> results = new LinkedHashMap<>();
    for (TestPackage each : packages) {
      if (!measured.containsKey(each.importPath())) {
        measure(each);
      }
      results.putAll(run(fixed, each));
    }
    results.keySet().retainAll(byBenchmark.keySet());
    return new Trial(
        byBenchmark,
        results,
        (benchmark, baseline, againstOriginal) -> {
          Variant before = againstOriginal ? original : kept;
          long iterations = iterations(baseline.current);
          return new PairedRuns(
              baseline.current,
              () -> runAlone(before, benchmark, iterations),
              () -> runAlone(fixed, benchmark, iterations));
        });
  }

  private void measure(TestPackage tested) throws IOException, RunFailure {
    progress.accept("measuring " + tested.importPath() + " as it is");
    Map<Benchmark, BenchmarkResult> first = run(original, tested);
    Map<Benchmark, BenchmarkResult> second = run(original, tested);
    first.forEach(
        (benchmark, result) ->
            byBenchmark.put(
                benchmark, new BenchmarkBaseline(result, second.getOrDefault(benchmark, result))));
    measured.put(tested.importPath(), tested);
  }

  private Map<Benchmark, BenchmarkResult> run(Variant code, TestPackage tested)
      throws IOException, RunFailure {
    PackageRun run = runner.all(code, tested);
    if (!run.passed()) {
      throw new RunFailure(run);
    }
    return run.results();
  }

  private @Nullable BenchmarkResult runAlone(Variant code, Benchmark benchmark, long iterations)
      throws IOException {
    TestPackage tested = Objects.requireNonNull(measured.get(benchmark.importPath()));
    PackageRun run = runner.one(code, tested, benchmark, iterations);
    return run.passed() ? run.results().get(benchmark) : null;
  }

  /** Enough that what the runtime allocates now and then does not show in B/op. */
  private static long iterations(BenchmarkResult known) {
    double fitting = known.nanos() == 0 ? known.iterations() : PAIRED_NANOS / known.nanos();
    return (long)
        Math.max(1, Math.min(fitting, (double) MOST_TIMES_THE_ITERATIONS * known.iterations()));
  }
}

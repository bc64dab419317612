package noalias.toolchain.measure;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/** Runs the benchmarks that the user asked for, but for those that fail without any fix. */
final class BenchmarkRunner {
  /** Each crash or hang costs one more run of the package. */
  private static final int MOST_ATTEMPTS = 4;

  private final GoTest go;
  private final MeasureOptions options;
  private final Map<TestPackage, Set<String>> broken = new HashMap<>();

  BenchmarkRunner(GoTest go, MeasureOptions options) {
    this.go = go;
    this.options = options;
  }

  /** Records every allocation. Returns whether some benchmark ran to its end. */
  boolean profile(Variant code, TestPackage tested, Path profile, Consumer<String> failures)
      throws IOException {
    Set<String> functions = broken.computeIfAbsent(tested, unused -> new LinkedHashSet<>());
    for (int attempt = 1; ; attempt++) {
      PackageRun run =
          run(
              code,
              tested,
              options.benchmarks(),
              options.benchtime(),
              "-memprofile=" + profile,
              "-memprofilerate=1");
      if (run.passed()) {
        return !run.results().isEmpty();
      }
      int known = functions.size();
      for (String name : run.failures()) {
        if (functions.add(GoTest.functionOf(name))) {
          failures.accept(run.describe(name));
        }
      }
      if (functions.size() == known) {
        failures.accept(run.describeFirst("benchmarks"));
        return false;
      } else if (attempt == MOST_ATTEMPTS) {
        failures.accept(
            "too many benchmarks of " + tested.importPath() + " fail; choose others with --bench");
        return false;
      }
    }
  }

  PackageRun all(Variant code, TestPackage tested) throws IOException {
    return run(code, tested, options.benchmarks(), options.benchtime());
  }

  PackageRun one(Variant code, TestPackage tested, Benchmark benchmark, long iterations)
      throws IOException {
    return run(code, tested, GoTest.exactly(benchmark.name()), iterations + "x");
  }

  private PackageRun run(
      Variant code, TestPackage tested, String pattern, String benchtime, String... more)
      throws IOException {
    List<String> flags =
        new ArrayList<>(List.of("-run=^$", "-bench=" + pattern, "-benchtime=" + benchtime));
    flags.addAll(List.of("-benchmem", "-count=1", "-o=" + code.binaryOf(tested)));
    flags.addAll(
        GoTest.skipping(
            broken.getOrDefault(tested, Set.of()), tested.build().context().flag("skip")));
    flags.addAll(List.of(more));
    return Objects.requireNonNull(
        go.run(code, List.of(tested), flags, options.timeout()).get(tested.importPath()));
  }
}

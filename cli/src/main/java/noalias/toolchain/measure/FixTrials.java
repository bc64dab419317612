package noalias.toolchain.measure;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import noalias.check.FixedFile;
import noalias.check.HotFixes;
import noalias.command.CommandException;
import noalias.finding.Finding;
import noalias.toolchain.Subprocess;
import noalias.toolchain.measure.BenchmarkResults.Benchmark;
import org.jspecify.annotations.Nullable;

/** Adds one fix after another, and keeps those with which B/op falls and the tests pass. */
final class FixTrials {
  /** How often a rise is measured again, since one run can be unlucky. */
  private static final int SECOND_LOOKS = 2;

  private final GoTest go;
  private final List<TestPackage> tested;
  private final List<TestPackage> benchmarked;
  private final Consumer<String> progress;
  private final Function<Finding, String> names;

  /** The figures with the fixes that are kept so far. */
  private BenchmarkResults current = new BenchmarkResults(Map.of());

  private Map<Benchmark, Double> noise = Map.of();

  FixTrials(
      GoTest go,
      List<TestPackage> tested,
      List<TestPackage> benchmarked,
      Consumer<String> progress,
      Function<Finding, String> names) {
    this.go = go;
    this.tested = tested;
    this.benchmarked = benchmarked;
    this.progress = progress;
    this.names = names;
  }

  Comparison run(List<Finding> findings) throws IOException {
    List<Finding> candidates =
        findings.stream().filter(each -> each.profile() != null && each.fix() != null).toList();
    progress.accept("running the tests");
    String failure = testFailure(go);
    if (failure != null) {
      throw new CommandException("nothing was fixed, since " + failure);
    }
    if (candidates.isEmpty()) {
      return new Comparison(current, current, List.of(), List.of());
    }
    progress.accept("measuring the code as it is");
    BenchmarkResults first = measure(go);
    BenchmarkResults second = measure(go);
    BenchmarkResults before = first.and(second);
    noise = first.noise(second);
    // Tests are often slow and seldom fail, so they are run for each fix only if they do.
    List<Finding> kept = keep(candidates, before, false);
    if (kept.isEmpty()) {
      return new Comparison(before, before, kept, List.of());
    }
    progress.accept("running the tests with the fixes");
    if (testFailure(go.with(apply(kept))) != null) {
      progress.accept("they fail, so each fix is tried with the tests");
      kept = keep(kept, before, true);
    }
    return new Comparison(before, current, kept, apply(kept));
  }

  private List<Finding> keep(List<Finding> candidates, BenchmarkResults before, boolean withTests)
      throws IOException {
    List<Finding> kept = new ArrayList<>();
    current = before;
    int tried = 0;
    for (Finding candidate : candidates) {
      String allocationRisk = allocationRisk(kept, candidate, before, withTests);
      if (allocationRisk == null) {
        kept.add(candidate);
      }
      progress.accept(
          "fix "
              + ++tried
              + "/"
              + candidates.size()
              + " at "
              + names.apply(candidate)
              + (allocationRisk == null ? " lowers B/op" : " is dropped, since " + allocationRisk));
    }
    return kept;
  }

  private @Nullable String allocationRisk(
      List<Finding> kept, Finding candidate, BenchmarkResults before, boolean withTests)
      throws IOException {
    HotFixes fixes = new HotFixes();
    kept.forEach(fixes::add);
    if (!fixes.add(candidate)) {
      return "it edits the same lines as another; run again to try it";
    }
    GoTest fixed = go.with(fixes.files());
    String failure = withTests ? testFailure(fixed) : null;
    if (failure != null) {
      return failure;
    }
    BenchmarkResults after;
    try {
      after = measure(fixed);
      for (int i = 0; i < SECOND_LOOKS && risen(before, after) != null; i++) {
        after = after.and(measure(fixed));
      }
    } catch (CommandException failed) {
      return failed.getMessage();
    }
    Benchmark risen = risen(before, after);
    if (risen != null) {
      return risen.name()
          + " rises from "
          + current.bytesOf(risen, 0)
          + " to "
          + after.bytesOf(risen, 0)
          + " B/op";
    } else if (current.moved(-1, after, noise) == null) {
      return "B/op does not fall";
    }
    current = after;
    return null;
  }

  /** Small rises must not add up either. */
  private @Nullable Benchmark risen(BenchmarkResults before, BenchmarkResults after) {
    Benchmark risen = current.moved(1, after, noise);
    return risen != null ? risen : before.moved(1, after, noise);
  }

  private static List<FixedFile> apply(List<Finding> findings) {
    HotFixes fixes = new HotFixes();
    findings.forEach(fixes::add);
    return fixes.files();
  }

  private BenchmarkResults measure(GoTest code) throws IOException {
    BenchmarkResults readings = new BenchmarkResults(Map.of());
    for (TestPackage suite : benchmarked) {
      Subprocess.Result run = code.benchmark(suite);
      if (run.status() != 0) {
        throw new CommandException(GoTest.failure("benchmarks", suite, run));
      }
      readings = readings.and(BenchmarkResults.of(suite, run.lines()));
    }
    return readings;
  }

  private @Nullable String testFailure(GoTest code) throws IOException {
    for (TestPackage suite : tested) {
      Subprocess.Result run = code.test(suite);
      if (run.status() != 0) {
        return GoTest.failure("tests", suite, run);
      }
    }
    return null;
  }
}

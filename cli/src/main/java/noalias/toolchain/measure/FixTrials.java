package noalias.toolchain.measure;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import noalias.check.HotFixes;
import noalias.finding.Finding;
import noalias.toolchain.measure.Trial.Decision;
import org.jspecify.annotations.Nullable;

/** Adds one fix after another, and keeps those that the benchmarks and the tests bear out. */
final class FixTrials {
  /** A fix after the first run of its benchmarks. */
  private record Attempt(Candidate candidate, Variant code, Trial trial) {}

  private final WorkDirectory workDirectory;
  private final BenchmarkBaselines baselines;
  private final TestCheck tests;
  private final AffectedPackages affected;
  private final List<TestPackage> benchmarked;
  private final Consumer<String> progress;
  private final List<Candidate> kept = new ArrayList<>();
  private final Variant original;
  private Variant current;

  FixTrials(Measurement measurement, AffectedPackages affected, List<TestPackage> benchmarked) {
    this.workDirectory = measurement.go.workDirectory();
    this.original = measurement.original;
    this.current = original;
    this.progress = measurement.progress;
    this.baselines = new BenchmarkBaselines(measurement.runner, original, progress);
    this.tests = new TestCheck(measurement.go, original, measurement.options);
    this.affected = affected;
    this.benchmarked = benchmarked;
  }

  /** Each of the findings has a fix. {@code names} tells where a finding is. */
  Comparison run(List<Finding> findings, Function<Finding, String> names) throws IOException {
    tryEach(findings, names, false);
    if (!kept.isEmpty()) {
      progress.accept("running the tests with the fixes");
      String failure = tests.failure(current, affected.by(kept));
      if (failure != null) {
        progress.accept(failure);
        progress.accept("trying each fix again, with the tests");
        tryEach(kept.stream().map(Candidate::finding).toList(), names, true);
      }
    }
    if (!kept.isEmpty()) {
      tests.requireEvidence(tested -> affected.isEdited(tested, kept));
    }
    for (String failure : tests.alreadyFailing()) {
      progress.accept("even without the fixes, " + failure);
    }
    return new Comparison(
        baselines.byBenchmark(), kept, current.files(), tests.alreadyFailing().isEmpty());
  }

  private void tryEach(List<Finding> findings, Function<Finding, String> names, boolean withTests)
      throws IOException {
    kept.clear();
    current = original;
    baselines.reset();
    int tried = 0;
    for (Finding finding : findings) {
      Decision decision = tryBest(Candidate.of(finding), withTests);
      progress.accept(
          "fix "
              + ++tried
              + "/"
              + findings.size()
              + " at "
              + names.apply(finding)
              + (decision.keep() ? " is kept, since " : " is dropped, since ")
              + decision.reason());
    }
  }

  /** Keeps the one that saves most of those that pass. */
  private Decision tryBest(List<Candidate> alternatives, boolean withTests) throws IOException {
    List<Attempt> attempts = new ArrayList<>();
    List<Decision> decisions = new ArrayList<>();
    for (Candidate candidate : alternatives) {
      String obstacle = attempt(candidate, withTests, attempts);
      if (obstacle != null) {
        decisions.add(new Decision(false, obstacle));
      }
    }
    attempts.sort(Comparator.comparingDouble(attempt -> attempt.trial.byteChange()));
    for (Attempt attempt : List.copyOf(attempts)) {
      Decision decision = attempt.trial.judge();
      decisions.add(decision.keep() ? 0 : decisions.size(), decision);
      if (decision.keep()) {
        keep(attempt);
        attempts.removeIf(each -> each.code == current);
        break;
      }
    }
    for (Attempt dropped : attempts) {
      dropped.code.deleteBinaries();
    }
    return decisions.get(0);
  }

  /** Adds an attempt, or returns what stands in its way. */
  private @Nullable String attempt(Candidate candidate, boolean withTests, List<Attempt> attempts)
      throws IOException {
    HotFixes fixes = new HotFixes();
    kept.forEach(each -> fixes.add(each.finding(), each.fix()));
    if (!fixes.add(candidate.finding(), candidate.fix())) {
      return "it clashes with another fix; run again to try it";
    }
    Variant code = new Variant(workDirectory, fixes.files());
    List<TestPackage> packages = affected.by(List.of(candidate));
    String failure = withTests ? tests.failure(code, packages) : null;
    if (failure != null) {
      return failure;
    }
    try {
      List<TestPackage> measured = packages.stream().filter(benchmarked::contains).toList();
      attempts.add(new Attempt(candidate, code, baselines.trial(current, code, measured)));
      return null;
    } catch (BenchmarkBaselines.RunFailure failed) {
      code.deleteBinaries();
      return failed.getMessage();
    }
  }

  private void keep(Attempt attempt) throws IOException {
    if (!kept.isEmpty()) {
      current.deleteBinaries();
    }
    kept.add(attempt.candidate);
    current = attempt.code;
    attempt.trial.adopt();
  }
}

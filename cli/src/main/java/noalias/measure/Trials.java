package noalias.measure;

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
import noalias.measure.Readings.Benchmark;
import noalias.toolchain.Subprocess;
import org.jspecify.annotations.Nullable;

/** Adds one fix after another, and keeps those with which B/op falls and the tests pass. */
final class Trials {
  /** How often a rise is measured again, since one run can be unlucky. */
  private static final int SECOND_LOOKS = 2;

  private final GoTest go;
  private final List<Suite> tested;
  private final List<Suite> benchmarked;
  private final Consumer<String> progress;
  private final Function<Finding, String> names;

  /** The figures with the fixes that are kept so far. */
  private Readings current = new Readings(Map.of());

  private Map<Benchmark, Double> noise = Map.of();

  Trials(
      GoTest go,
      List<Suite> tested,
      List<Suite> benchmarked,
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
    Readings first = measure(go);
    Readings second = measure(go);
    Readings before = first.and(second);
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

  private List<Finding> keep(List<Finding> candidates, Readings before, boolean withTests)
      throws IOException {
    List<Finding> kept = new ArrayList<>();
    current = before;
    int tried = 0;
    for (Finding candidate : candidates) {
      String objection = objection(kept, candidate, before, withTests);
      if (objection == null) {
        kept.add(candidate);
      }
      progress.accept(
          "fix "
              + ++tried
              + "/"
              + candidates.size()
              + " at "
              + names.apply(candidate)
              + (objection == null ? " lowers B/op" : " is dropped, since " + objection));
    }
    return kept;
  }

  private @Nullable String objection(
      List<Finding> kept, Finding candidate, Readings before, boolean withTests)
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
    Readings after;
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
  private @Nullable Benchmark risen(Readings before, Readings after) {
    Benchmark risen = current.moved(1, after, noise);
    return risen != null ? risen : before.moved(1, after, noise);
  }

  private static List<FixedFile> apply(List<Finding> findings) {
    HotFixes fixes = new HotFixes();
    findings.forEach(fixes::add);
    return fixes.files();
  }

  private Readings measure(GoTest code) throws IOException {
    Readings readings = new Readings(Map.of());
    for (Suite suite : benchmarked) {
      Subprocess.Result run = code.benchmark(suite);
      if (run.status() != 0) {
        throw new CommandException(GoTest.failure("benchmarks", suite, run));
      }
      readings = readings.and(Readings.of(suite, run.lines()));
    }
    return readings;
  }

  private @Nullable String testFailure(GoTest code) throws IOException {
    for (Suite suite : tested) {
      Subprocess.Result run = code.test(suite);
      if (run.status() != 0) {
        return GoTest.failure("tests", suite, run);
      }
    }
    return null;
  }
}

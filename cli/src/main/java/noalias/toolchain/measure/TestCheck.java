package noalias.toolchain.measure;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import noalias.command.CommandException;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether fixes break a test. Tests are slow and mostly pass, so a package's are run without
 * the fixes only if they fail with them.
 */
final class TestCheck {
  /** Each test that crashes the binary without any fix costs one more run of the package. */
  private static final int MOST_ATTEMPTS = 5;

  /** How a package's tests do without any fix, once those that crash the binary are left out. */
  private record Unfixed(PackageRun run, Set<String> crashing) {}

  private final GoTest go;
  private final Variant original;
  private final MeasureOptions options;
  private final Map<TestPackage, Unfixed> unfixed = new LinkedHashMap<>();
  private final Set<String> alreadyFailing = new LinkedHashSet<>();
  private boolean someRan;

  TestCheck(GoTest go, Variant original, MeasureOptions options) {
    this.go = go;
    this.original = original;
    this.options = options;
  }

  /** A sentence for each test or package that was found to fail without any fix. */
  List<String> alreadyFailing() {
    return List.copyOf(alreadyFailing);
  }

  /**
   * Throws {@link CommandException} if passing meant nothing, as after a misspelt flag: some tests
   * never started, and either they are those of an edited package or no others ran.
   */
  void requireEvidence(Predicate<TestPackage> edited) {
    unfixed.forEach(
        (tested, before) -> {
          if (!before.run.finished()
              && !before.run.ranAnything()
              && (edited.test(tested) || !someRan)) {
            throw new CommandException(
                "nothing was fixed, since " + before.run.describeFirst("tests"));
          }
        });
  }

  /** A sentence on a test that fails only with the fixes; null if there is none. */
  @Nullable String failure(Variant code, List<TestPackage> packages) throws IOException {
    List<TestPackage> plain = new ArrayList<>(packages);
    plain.removeIf(each -> unfixed.containsKey(each) && !unfixed(each).crashing.isEmpty());
    Map<String, PackageRun> runs = go.run(code, plain, options.testFlags(), null);
    for (TestPackage tested : packages) {
      PackageRun run = runs.get(tested.importPath());
      someRan |= run == null || run.ranAnything();
      String failure = run != null && run.passed() ? null : newFailure(code, tested, run);
      if (failure != null) {
        return failure;
      }
    }
    return null;
  }

  private @Nullable String newFailure(Variant code, TestPackage tested, @Nullable PackageRun whole)
      throws IOException {
    if (!unfixed.containsKey(tested)) {
      unfixed.put(tested, runUnfixed(tested));
    }
    Unfixed before = unfixed(tested);
    PackageRun run =
        whole != null && before.crashing.isEmpty() ? whole : run(code, tested, before.crashing);
    for (String name : run.failures()) {
      if (!before.run.failures().contains(name)) {
        return run.describe(name);
      }
    }
    boolean worse =
        (before.run.passed() && !run.passed()) || (before.run.finished() && !run.finished());
    return worse ? run.describeFirst("tests") : null;
  }

  private Unfixed runUnfixed(TestPackage tested) throws IOException {
    Set<String> crashing = new LinkedHashSet<>();
    for (int attempt = 1; ; attempt++) {
      PackageRun run = run(original, tested, crashing);
      Set<String> functions = new LinkedHashSet<>();
      for (String name : run.failures()) {
        if (functions.add(GoTest.functionOf(name))) {
          alreadyFailing.add(run.describe(name));
        }
      }
      if (!run.passed() && functions.isEmpty()) {
        alreadyFailing.add(run.describeFirst("tests"));
      }
      if (run.finished() || functions.isEmpty()) {
        return new Unfixed(run, crashing);
      } else if (attempt == MOST_ATTEMPTS) {
        alreadyFailing.add("the later tests of " + tested.importPath() + " are never reached");
        return new Unfixed(run, crashing);
      }
      // What failed last is what crashed.
      crashing.add(GoTest.functionOf(run.failures().get(run.failures().size() - 1)));
    }
  }

  private PackageRun run(Variant code, TestPackage tested, Set<String> skipped) throws IOException {
    String own = options.skippedTests();
    List<String> skip =
        GoTest.skipping(skipped, own != null ? own : tested.build().context().flag("skip"));
    return Objects.requireNonNull(
        go.run(code, List.of(tested), options.testFlagsWith(skip), null).get(tested.importPath()));
  }

  private Unfixed unfixed(TestPackage tested) {
    return Objects.requireNonNull(unfixed.get(tested));
  }
}

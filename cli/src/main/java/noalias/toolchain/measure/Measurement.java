package noalias.toolchain.measure;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import noalias.check.snapshot.ConfiguredFile;
import noalias.check.snapshot.Profiles;
import noalias.command.CommandException;
import noalias.finding.Finding;
import noalias.profile.pprof.HeapProfile;
import noalias.profile.pprof.ProfileException;
import noalias.toolchain.Subprocess;

/**
 * One run of {@code noalias measure}: the packages' benchmarks, their profiles, and their tests.
 */
public final class Measurement {
  private final GoTest go;
  private final List<TestPackage> suites;
  private final List<TestPackage> benchmarked = new ArrayList<>();
  private final List<String> failures = new ArrayList<>();
  private final Consumer<String> progress;

  public Measurement(
      WorkDirectory workDirectory,
      List<ConfiguredFile> subjects,
      String benchmarks,
      String benchtime,
      Consumer<String> progress)
      throws IOException {
    this.go = new GoTest(workDirectory, benchmarks, benchtime, List.of());
    this.suites = TestPackage.of(subjects);
    this.progress = progress;
  }

  /** A package whose benchmarks fail is left out, and is among the {@link #failures}. */
  public Profiles profile() throws IOException {
    List<TestPackage> candidates = suites.stream().filter(TestPackage::mayHaveBenchmarks).toList();
    Map<Path, HeapProfile> profiles = new LinkedHashMap<>();
    for (TestPackage suite : candidates) {
      progress.accept(
          "running the benchmarks of "
              + suite.importPath()
              + " ("
              + (candidates.indexOf(suite) + 1)
              + "/"
              + candidates.size()
              + ")");
      Path file = go.workDirectory().newFile(".pprof");
      Subprocess.Result run = go.profile(suite, file);
      try {
        if (run.status() != 0) {
          failures.add(GoTest.failure("benchmarks", suite, run));
        } else if (!BenchmarkResult.parse(run.lines()).isEmpty()) {
          profiles.put(file, HeapProfile.read(file));
          benchmarked.add(suite);
        }
      } catch (ProfileException e) {
        failures.add("cannot use the profile of " + suite.importPath() + ": " + e.getMessage());
      }
    }
    if (profiles.isEmpty()) {
      throw new CommandException(
          !failures.isEmpty()
              ? String.join("; ", failures)
              : candidates.isEmpty() || go.benchmarks().equals(".")
                  ? "the selected packages have no benchmarks; write a func BenchmarkX(b *testing.B),"
                      + " or give the report a heap profile with --profile"
                  : "no benchmark matches --bench " + go.benchmarks());
    }
    return new Profiles(profiles);
  }

  public List<String> failures() {
    return failures;
  }

  /** Tries the findings' fixes, and writes nothing. {@code names} tells where a finding is. */
  public Comparison tryFixes(List<Finding> findings, Function<Finding, String> names)
      throws IOException {
    return new FixTrials(go, suites, benchmarked, progress, names).run(findings);
  }
}

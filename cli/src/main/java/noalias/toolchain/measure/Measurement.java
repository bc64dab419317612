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
import org.jspecify.annotations.Nullable;

/**
 * One run of {@code noalias measure}: the packages' benchmarks, their profiles, and their tests.
 */
public final class Measurement {
  final GoTest go;
  final MeasureOptions options;
  final BenchmarkRunner runner;
  final Variant original;
  final Consumer<String> progress;
  private final List<ConfiguredFile> files;
  private final List<TestPackage> packages;
  private final List<TestPackage> benchmarked = new ArrayList<>();
  private final List<String> failures = new ArrayList<>();

  /** Takes every selected file, the tests and the excluded ones too. */
  public Measurement(
      WorkDirectory workDirectory,
      List<ConfiguredFile> files,
      MeasureOptions options,
      Consumer<String> progress)
      throws IOException {
    this.go = new GoTest(workDirectory);
    this.options = options;
    this.runner = new BenchmarkRunner(go, options);
    this.original = new Variant(workDirectory, List.of());
    this.progress = progress;
    this.files = files;
    this.packages = TestPackage.of(files);
  }

  /** A benchmark that fails is left out, and is among the {@link #failures}. */
  public Profiles profile() throws IOException {
    List<TestPackage> candidates =
        packages.stream().filter(TestPackage::mayHaveBenchmarks).toList();
    Map<Path, HeapProfile> profiles = new LinkedHashMap<>();
    int started = 0;
    for (TestPackage each : candidates) {
      String count = " (" + ++started + "/" + candidates.size() + ")";
      progress.accept("running the benchmarks of " + each.importPath() + count);
      Path file = go.workDirectory().newFile(".pprof");
      try {
        if (runner.profile(original, each, file, failures::add)) {
          profiles.put(file, HeapProfile.read(file));
          benchmarked.add(each);
        }
      } catch (ProfileException e) {
        failures.add("cannot use the profile of " + each.importPath() + ": " + e.getMessage());
      }
      original.deleteBinaries();
    }
    if (profiles.isEmpty()) {
      throw new CommandException(
          !failures.isEmpty()
              ? String.join("; ", failures)
              : candidates.isEmpty() || options.benchmarks().equals(".")
                  ? "the selected packages have no benchmarks; write a func BenchmarkX(b *testing.B),"
                      + " or give the report a heap profile with --profile"
                  : "no benchmark matches --bench " + options.benchmarks());
    }
    return Profiles.recorded(profiles);
  }

  public List<String> failures() {
    return failures;
  }

  /**
   * Tries the findings' fixes, and writes nothing. Null if there is none to try.
   *
   * @param names tells where a finding is
   */
  public @Nullable Comparison tryFixes(List<Finding> findings, Function<Finding, String> names)
      throws IOException {
    List<Finding> fixable =
        findings.stream().filter(each -> !Candidate.of(each).isEmpty()).toList();
    if (fixable.isEmpty()) {
      return null;
    } else if (packages.get(0).build().context().flag("overlay") != null) {
      throw new CommandException(
          "drop -overlay from GOFLAGS, since the fixes are tried through one");
    }
    return new FixTrials(this, new AffectedPackages(go, packages, files), benchmarked)
        .run(fixable, names);
  }
}

package noalias.toolchain.measure;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import noalias.check.FixedFile;
import noalias.toolchain.GoCommand;
import noalias.toolchain.Subprocess;

/**
 * Runs {@code go test}, with all that it writes going to the work directory.
 *
 * @param overlay the flag that puts other texts in place of some files, or nothing
 */
record GoTest(
    WorkDirectory workDirectory, String benchmarks, String benchtime, List<String> overlay) {
  private static final int MOST_LINES_OF_A_FAILURE = 3;

  /** The same, on the code as it would be with these texts. */
  GoTest with(List<FixedFile> files) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (JsonGenerator json = new JsonFactory().createGenerator(bytes)) {
      json.writeStartObject();
      json.writeObjectFieldStart("Replace");
      for (FixedFile file : files) {
        Path draft = workDirectory.write(".go", file.fixed().bytes());
        json.writeStringField(file.original().path().toString(), draft.toString());
      }
    }
    String flag = "-overlay=" + workDirectory.write(".json", bytes.toByteArray());
    return new GoTest(workDirectory, benchmarks, benchtime, List.of(flag));
  }

  Subprocess.Result test(TestPackage suite) throws IOException {
    return run(suite, List.of());
  }

  Subprocess.Result benchmark(TestPackage suite, String... more) throws IOException {
    List<String> flags =
        new ArrayList<>(List.of("-run=^$", "-bench=" + benchmarks, "-benchtime=" + benchtime));
    flags.addAll(List.of("-benchmem", "-count=1"));
    flags.addAll(List.of(more));
    return run(suite, flags);
  }

  /** Records every allocation. Without -o, go would leave the test's binary in the package. */
  Subprocess.Result profile(TestPackage suite, Path profile) throws IOException {
    Path binary = workDirectory.directory().resolve("profiled.test");
    return benchmark(suite, "-memprofile=" + profile, "-memprofilerate=1", "-o=" + binary);
  }

  private Subprocess.Result run(TestPackage suite, List<String> flags) throws IOException {
    List<String> arguments = new ArrayList<>(List.of("test", "-vet=off"));
    if (!suite.context().userTags().isEmpty()) {
      arguments.add("-tags=" + String.join(",", suite.context().userTags()));
    }
    arguments.addAll(overlay);
    arguments.addAll(flags);
    arguments.add(".");
    GoCommand go =
        GoCommand.of(suite.context(), "measure")
            .with("GOTMPDIR", workDirectory.directory().toString());
    return workDirectory.run(go.in(suite.directory(), arguments));
  }

  /** As in "the tests of p fail: why", where {@code what} is "tests" or "benchmarks". */
  static String failure(String what, TestPackage suite, Subprocess.Result failed) {
    return "the " + what + " of " + suite.importPath() + " fail: " + why(failed);
  }

  /** The lines that say why a run failed: the failing test, the panic or the compiler's error. */
  private static String why(Subprocess.Result failed) {
    List<String> lines = failed.lines();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      if (line.contains("--- FAIL") || line.startsWith("panic: ") || line.startsWith("# ")) {
        return String.join(
            "; ",
            lines.subList(line.startsWith("# ") ? i + 1 : i, lines.size()).stream()
                .limit(MOST_LINES_OF_A_FAILURE)
                .takeWhile(each -> !each.isBlank() && !each.startsWith("FAIL"))
                .map(String::strip)
                .toList());
      }
    }
    return failed.ending();
  }
}

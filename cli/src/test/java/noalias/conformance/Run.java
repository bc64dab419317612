package noalias.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.cli.InProcess;

/** One run of the command line on this machine's real Go. */
record Run(int status, String out, String err) {
  static final String GO_1_26 = "local";

  static Run of(Path directory, Map<String, String> variables, String... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        InProcess.run(
            List.of(arguments),
            directory,
            environment(variables),
            InputStream.nullInputStream(),
            out,
            err);
    return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  static Map<String, String> environment(Map<String, String> variables) {
    Map<String, String> environment = new HashMap<>(System.getenv());
    environment.putAll(Map.of("CGO_ENABLED", "0", "GOTOOLCHAIN", GO_1_26, "GOFLAGS", "-pgo=off"));
    environment.putAll(variables);
    return environment;
  }

  /** Runs another program, which must succeed, and returns all that it printed. */
  static String program(Path directory, Map<String, String> variables, String... command)
      throws Exception {
    ProcessBuilder builder = new ProcessBuilder(command).directory(directory.toFile());
    builder.environment().putAll(environment(variables));
    Process process = builder.redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, process.waitFor(), () -> builder.command() + "\n" + output);
    return output;
  }

  /** Has the go command fetch the toolchain, which noalias itself never does. */
  static Map<String, String> toolchain(String name) throws Exception {
    ProcessBuilder builder = new ProcessBuilder("go", "env", "GOVERSION");
    builder.environment().put("GOTOOLCHAIN", name);
    Process process = builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
    String version = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, process.waitFor(), "cannot get the toolchain " + name);
    String release = "go" + language(name);
    assertEquals(release, version.substring(0, release.length()), "the toolchain " + name);
    return Map.of("GOTOOLCHAIN", name);
  }

  /** The language version of the local toolchain, or of one in testdata/toolchains.txt. */
  static String language(String toolchain) {
    return toolchain.equals(GO_1_26) ? "1.26" : toolchain.substring(2, 6);
  }

  /** A figure of verify's tables, by its row's label and its place in the row. */
  int figure(String label, int index) {
    String row =
        out.lines().filter(line -> line.startsWith(label + "  ")).findFirst().orElseThrow();
    return Integer.parseInt(row.substring(label.length()).strip().split(" +", -1)[index]);
  }

  @Override
  public String toString() {
    return out + err;
  }
}

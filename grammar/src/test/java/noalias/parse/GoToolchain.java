package noalias.parse;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A real Go installation, for the conformance tests. */
record GoToolchain(String version, Path root) {
  record Result(int status, String output) {}

  static GoToolchain find(String version) throws Exception {
    Process go = command(version, Path.of("."), "go", "env", "GOROOT").start();
    String root = new String(go.getInputStream().readAllBytes(), UTF_8).strip();
    assertEquals(0, go.waitFor(), "cannot run " + version);
    return new GoToolchain(version, Path.of(root));
  }

  static GoToolchain newest() throws Exception {
    List<String> versions = Files.readAllLines(Path.of("../testdata/toolchains.txt"));
    return find(versions.get(versions.size() - 1));
  }

  /** Gives what the tool wrote to standard error. */
  Result run(Path directory, String tool, String... arguments) throws Exception {
    ProcessBuilder builder = command(version, directory, root.resolve("bin/" + tool).toString());
    builder.command().addAll(List.of(arguments));
    Process process = builder.redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
    String output = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Result(process.waitFor(), output);
  }

  /** The Go files below a folder of the installation, in order. */
  List<Path> goFiles(String folder) throws IOException {
    try (Stream<Path> files = Files.walk(root.resolve(folder).toRealPath())) {
      return files
          .filter(file -> file.toString().endsWith(".go") && Files.isRegularFile(file))
          .sorted()
          .toList();
    }
  }

  private static ProcessBuilder command(String version, Path directory, String... command) {
    ProcessBuilder builder = new ProcessBuilder(command).directory(directory.toFile());
    builder.environment().put("GOTOOLCHAIN", version);
    return builder;
  }
}

package noalias.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import noalias.load.BuildContext;
import noalias.load.Loader;

/** One toolchain's standard library, as its compiler and as noalias read it. */
public final class StdBuild {
  private final Path directory;
  private final Map<String, String> environment = new HashMap<>(System.getenv());

  public StdBuild(String toolchain, Path directory) {
    this.directory = directory;
    environment.putAll(Map.of("GOTOOLCHAIN", toolchain, "CGO_ENABLED", "0"));
    // Its build tag changes some of the runtime, and noalias always has it on.
    environment.put("GOEXPERIMENT", "runtimefreegc");
  }

  /** Hands over each line that the compiler prints. It also fetches the toolchain. */
  public void compile(String flags, Consumer<String> reader)
      throws IOException, InterruptedException {
    compile("std", flags, reader);
  }

  /** The same for other packages, as seen from its directory. */
  public void compile(String pattern, String flags, Consumer<String> reader)
      throws IOException, InterruptedException {
    ProcessBuilder build =
        new ProcessBuilder("go", "build", "-pgo=off", "-gcflags=" + flags, pattern);
    build.environment().putAll(environment);
    Process process = build.directory(directory.toFile()).redirectErrorStream(true).start();
    try (BufferedReader output = process.inputReader(UTF_8)) {
      output.lines().forEach(reader);
    }
    assertEquals(0, process.waitFor());
  }

  public Loader loader() {
    return new Loader(BuildContext.detect(directory, environment, List.of()));
  }

  /** A file's name below GOROOT/src, however the compiler spells its way there. */
  public static String nameOf(String file) {
    return file.replaceFirst("^.*?/src/", "");
  }
}

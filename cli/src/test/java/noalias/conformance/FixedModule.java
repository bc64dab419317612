package noalias.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.load.BuildContext;
import noalias.toolchain.FreeingCompiler;

/** A module that is fixed, built and run with one toolchain. */
final class FixedModule {
  /** The variables that choose the toolchain's own compiler, and one that frees. */
  final Map<String, String> stock;

  final Map<String, String> freeing;

  private final Path directory;
  private final Path tools;

  FixedModule(Path directory, String toolchain) throws Exception {
    this.directory = directory;
    stock = Run.toolchain(toolchain);
    BuildContext context = BuildContext.detect(directory, Run.environment(stock), List.of());
    freeing = new HashMap<>(stock);
    freeing.putAll(FreeingCompiler.obtain(context, System.err::println).variables());
    tools = requireNonNull(context.goroot()).resolve("bin");
  }

  String noalias(List<String> flags, String mode) {
    List<String> arguments = new ArrayList<>(List.of(mode, "--exit-zero"));
    arguments.addAll(flags);
    Run run = Run.of(directory, stock, arguments.toArray(String[]::new));
    assertEquals(0, run.status(), run::toString);
    return run.out();
  }

  String gofmt(String flag) throws Exception {
    return run(new ProcessBuilder(tools.resolve("gofmt").toString(), flag, "."));
  }

  String go(Map<String, String> compiler, String... arguments) throws Exception {
    ProcessBuilder builder = new ProcessBuilder(tools.resolve("go").toString());
    builder.command().addAll(List.of(arguments));
    builder.environment().putAll(Run.environment(compiler));
    return run(builder);
  }

  /** Builds the program and runs it in 3 GB of address space, so that a huge make fails. */
  String runCapped(Map<String, String> compiler, String argument) throws Exception {
    go(compiler, "build", "-o", "program", ".");
    return run(new ProcessBuilder("sh", "-c", "ulimit -v 3000000 && ./program \"$0\"", argument));
  }

  private String run(ProcessBuilder builder) throws IOException, InterruptedException {
    Process process = builder.directory(directory.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, process.waitFor(), () -> builder.command() + "\n" + output);
    return output;
  }
}

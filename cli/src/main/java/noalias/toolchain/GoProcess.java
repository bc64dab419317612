package noalias.toolchain;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import noalias.command.Invocation;

/** The two ways of giving the go command this process's streams, signals and exit status. */
final class GoProcess {
  /** Java cannot exec. So the launcher names a file here, and runs what is written to it. */
  static final String SCRIPT_VARIABLE = "NOALIAS_GO_SCRIPT";

  private static final int SECONDS_TO_STOP = 2;

  private GoProcess() {}

  /** For sh. It sets only what differs, so the arguments and the rest never pass through Java. */
  static void writeScript(GoCommand go, Map<String, String> inherited, Path file)
      throws IOException {
    StringBuilder script = new StringBuilder();
    go.environment()
        .forEach(
            (name, value) -> {
              if (!value.equals(inherited.getOrDefault(name, ""))) {
                script.append("export " + name + "=" + quoted(value) + "\n");
              }
            });
    Files.writeString(file, script + "exec " + quoted(go.program().toString()) + " \"$@\"\n");
  }

  /** As a child, where there is no such launcher: on Windows, and under {@code java -jar}. */
  static int run(GoCommand go, List<String> arguments, Invocation invocation) throws IOException {
    // The hook comes first, or an early signal would leave the go command running.
    CompletableFuture<Process> started = new CompletableFuture<>();
    Thread onSignal = new Thread(() -> Runtime.getRuntime().halt(stop(started.join())));
    Runtime.getRuntime().addShutdownHook(onSignal);
    try {
      started.complete(go.in(invocation.workingDirectory(), arguments).inheritIO().start());
      return started.join().onExit().join().exitValue();
    } finally {
      started.cancel(false);
      try {
        Runtime.getRuntime().removeShutdownHook(onSignal);
      } catch (IllegalStateException shuttingDown) {
        // The hook ends this process, with the same status.
      }
    }
  }

  /** A Ctrl-C has reached the go command too, but a signal to this process alone has not. */
  private static int stop(Process process) {
    process.onExit().completeOnTimeout(process, SECONDS_TO_STOP, TimeUnit.SECONDS).join().destroy();
    return process.onExit().join().exitValue();
  }

  private static String quoted(String word) {
    return "'" + word.replace("'", "'\\''") + "'";
  }
}

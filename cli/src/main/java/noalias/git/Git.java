package noalias.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import noalias.command.CommandException;

/** Runs git for {@code --new-from-rev}. */
record Git(Path directory, Map<String, String> environment) {
  /** Its standard output. A failure ends the run with git's own first line. */
  String run(String... arguments) {
    List<String> command = new ArrayList<>(List.of("git", "-c", "core.quotePath=false"));
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command).directory(directory.toFile());
    builder.environment().clear();
    builder.environment().putAll(environment);
    // It would override the number of context lines.
    builder.environment().remove("GIT_DIFF_OPTS");
    try {
      Process process = builder.start();
      process.getOutputStream().close();
      // git may warn once a file, which would fill a pipe that nobody reads.
      FutureTask<byte[]> errors = new FutureTask<>(process.getErrorStream()::readAllBytes);
      new Thread(errors).start();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      if (process.waitFor() != 0) {
        String reason = new String(errors.get(), UTF_8).lines().findFirst().orElse("failed");
        String advice =
            reason.contains("bad ") ? "; in a shallow clone, fetch that revision first" : "";
        throw new CommandException("--new-from-rev: git: " + reason + advice);
      }
      return output;
    } catch (IOException e) {
      throw new CommandException("--new-from-rev needs git", e);
    } catch (InterruptedException | ExecutionException e) {
      throw new CommandException("--new-from-rev: git did not finish: " + e.getMessage());
    }
  }
}

package noalias.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import noalias.command.CommandException;
import org.jspecify.annotations.Nullable;

/** Runs git in one directory. A failure ends the run with git's own first line. */
record Git(Path directory, Map<String, String> environment) {
  /** Each would change what a pathspec matches or what a patch looks like. */
  private static final List<String> OVERRIDES =
      List.of(
          "GIT_LITERAL_PATHSPECS",
          "GIT_GLOB_PATHSPECS",
          "GIT_NOGLOB_PATHSPECS",
          "GIT_ICASE_PATHSPECS",
          "GIT_DIFF_OPTS");

  /** A hook is given these. They are wrong in any other directory than the one it started in. */
  private static final List<String> LOCATIONS =
      List.of("GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE");

  private record Reply(int status, String output, String complaint) {}

  /** For a work tree whose {@code .git} tells where its repository is. */
  static Git at(Path root, Map<String, String> environment) {
    Map<String, String> own = new HashMap<>(environment);
    LOCATIONS.forEach(own::remove);
    return new Git(root, own);
  }

  /** Its standard output. */
  String run(String... arguments) {
    return outputOf(start(arguments));
  }

  /** The one line that it prints, or null if its status is 1, which means "none". */
  @Nullable String ask(String... arguments) {
    Reply reply = start(arguments);
    return reply.status == 1 ? null : outputOf(reply).strip();
  }

  /** Null if the repository has no such object. A tag is followed to what it names. */
  @Nullable String objectNamed(String revision) {
    return ask("rev-parse", "--quiet", "--verify", revision + "^{}");
  }

  private static String outputOf(Reply reply) {
    if (reply.status != 0) {
      String reason = reply.complaint.lines().findFirst().orElse("it failed");
      throw new CommandException("git cannot tell what is new: " + reason);
    }
    return reply.output;
  }

  private Reply start(String... arguments) {
    List<String> command = new ArrayList<>(List.of("git", "-c", "core.quotePath=false"));
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command).directory(directory.toFile());
    builder.environment().clear();
    builder.environment().putAll(environment);
    OVERRIDES.forEach(builder.environment()::remove);
    try {
      Process process = builder.start();
      process.getOutputStream().close();
      // git may warn once a file, which would fill a pipe that nobody reads.
      FutureTask<byte[]> errors = new FutureTask<>(process.getErrorStream()::readAllBytes);
      new Thread(errors).start();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      return new Reply(process.waitFor(), output, new String(errors.get(), UTF_8));
    } catch (IOException e) {
      throw new CommandException("telling new code from old needs git", e);
    } catch (InterruptedException | ExecutionException e) {
      throw new CommandException("git did not finish: " + e.getMessage());
    }
  }
}

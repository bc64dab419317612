package noalias.command;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.Map;
import noalias.check.snapshot.BuildContexts;
import noalias.terminal.Output;
import noalias.terminal.Printable;

/** All that a run takes from its process, so that tests can run it in theirs. */
public record Invocation(
    Path workingDirectory,
    Map<String, String> environment,
    InputStream in,
    Output out,
    Output err,
    BuildContexts contexts) {
  public Invocation(
      Path workingDirectory,
      Map<String, String> environment,
      InputStream in,
      Output out,
      Output err) {
    this(workingDirectory, environment, in, out, err, new BuildContexts(environment));
  }

  /** A path as the user gave it, made absolute. */
  public Path resolve(String path) {
    return workingDirectory.resolve(path).normalize();
  }

  /** Says one line on stderr, in the tool's name. */
  public void say(String message) {
    err.paragraph("noalias: " + Printable.of(message), 2);
    err.flush();
  }
}

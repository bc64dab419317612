package noalias.cli;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import noalias.command.Invocation;
import noalias.terminal.Output;

/** Runs the command line in the tests' own process, on streams that are no terminal. */
public final class InProcess {
  private InProcess() {}

  /** Returns the exit status. */
  public static int run(
      List<String> args,
      Path directory,
      Map<String, String> environment,
      InputStream in,
      OutputStream out,
      OutputStream err) {
    return Main.run(
        args,
        new Invocation(
            directory,
            environment,
            in,
            new Output(out, false, environment),
            new Output(err, false, environment)),
        () -> null);
  }
}

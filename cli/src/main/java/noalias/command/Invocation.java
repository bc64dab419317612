package noalias.command;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import noalias.cache.Cache;
import noalias.cache.CachedRun;
import noalias.check.snapshot.BuildContexts;
import noalias.load.disk.DiskLog;
import noalias.terminal.Output;
import noalias.terminal.Printable;
import org.jspecify.annotations.Nullable;

/** All that a run takes from its process, so that tests can run it in theirs. */
public record Invocation(
    Path workingDirectory,
    Map<String, String> environment,
    InputStream in,
    Output out,
    Output err,
    BuildContexts contexts,
    @Nullable CachedRun cache) {
  public Invocation(
      Path workingDirectory,
      Map<String, String> environment,
      InputStream in,
      Output out,
      Output err) {
    this(workingDirectory, environment, in, out, err, new BuildContexts(environment), null);
  }

  /** The same with the cache's entry for these arguments, which notes what it reads and prints. */
  public Invocation cachedIn(Cache where, List<String> arguments) {
    List<String> request = new ArrayList<>(List.of(workingDirectory.toString()));
    for (Output stream : List.of(out, err)) {
      request.add(Boolean.toString(stream.isTerminal()));
      request.add(stream.style().name());
      request.add(Integer.toString(stream.width()));
    }
    request.addAll(arguments);
    CachedRun run = new CachedRun(where, request, environment);
    Map<String, String> watched = run.environment();
    return new Invocation(workingDirectory, watched, in, out, err, new BuildContexts(watched), run);
  }

  /** Spares a command that keeps no results the cost of taking notes. */
  public void stopCaching() {
    DiskLog.spoil();
    out.copyTo(null);
    err.copyTo(null);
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

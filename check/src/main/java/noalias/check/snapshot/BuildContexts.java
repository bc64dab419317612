package noalias.check.snapshot;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.load.BuildContext;

/** Finds the toolchain, platform and tags for a directory, once. Threads may share one. */
public final class BuildContexts {
  private final Map<String, String> environment;
  private final Map<List<Object>, BuildContext> found = new HashMap<>();

  public BuildContexts(Map<String, String> environment) {
    this.environment = environment;
  }

  /** The build that the go command would make if it were run there. */
  public synchronized BuildContext of(Path directory, List<String> tags) {
    List<Object> key = List.of(directory, tags);
    BuildContext context = found.get(key);
    if (context == null) {
      context = BuildContext.detect(directory, environment, tags);
      found.put(key, context);
    }
    return context;
  }
}

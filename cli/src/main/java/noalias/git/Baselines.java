package noalias.git;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import noalias.check.NewCode;
import noalias.check.VersionControl;
import noalias.config.Configuration;
import noalias.config.Key;
import org.jspecify.annotations.Nullable;

/** Asks git what is new, once for each revision that a configuration names. */
public final class Baselines implements VersionControl {
  private final Path directory;
  private final Map<String, String> environment;
  private final Map<String, WorkTrees> known = new HashMap<>();

  public Baselines(Path directory, Map<String, String> environment) {
    this.directory = directory;
    this.environment = environment;
  }

  @Override
  public synchronized @Nullable NewCode newCode(Configuration configuration) {
    Key key = configuration.baseline();
    String revision = key == null ? null : configuration.text(key);
    if (key == null || revision == null) {
      return null;
    }
    Baseline baseline = new Baseline(key, revision, environment.get("PRE_COMMIT_FROM_REF"));
    return known.computeIfAbsent(
        baseline.toString(), flag -> new WorkTrees(baseline, directory, environment));
  }
}

package noalias.load;

import java.nio.file.Path;
import java.util.List;

/** What the user asks for, which may differ between directories. It is asked on any thread. */
public interface Preferences {
  /** Those of {@code -tags}. */
  List<String> tags(Path directory);

  boolean tests(Path directory);

  /** A module whose go.mod is excluded is not entered, unless a pattern names it. */
  boolean excludes(Path file);

  /** The same for every directory. */
  record Uniform(List<String> tags, boolean tests) implements Preferences {
    @Override
    public List<String> tags(Path directory) {
      return tags;
    }

    @Override
    public boolean tests(Path directory) {
      return tests;
    }

    @Override
    public boolean excludes(Path file) {
      return false;
    }
  }
}

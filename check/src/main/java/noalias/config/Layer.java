package noalias.config;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import noalias.finding.Level;
import noalias.finding.Rule;

/**
 * The settings from one source: a file, the flags, or an editor.
 *
 * @param directory where its globs and paths start
 * @param values for each key that is set; a switch has one, {@code true} or {@code false}
 */
public record Layer(Path directory, Map<Key, List<String>> values, Map<Rule, Level> levels) {
  public Layer(Path directory, Map<Key, List<String>> values) {
    this(directory, values, Map.of());
  }

  List<String> valuesOf(Key key) {
    return values.getOrDefault(key, List.of());
  }
}

package noalias.config;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.finding.Level;
import noalias.finding.Rule;
import noalias.load.disk.Disk;
import noalias.rules.Rules;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** Reads a configuration file strictly: a misspelt key must not pass for a setting. */
final class ConfigurationFile {
  private static final String LEVELS = "levels";

  private final Path file;
  private final TomlParseResult toml;

  private ConfigurationFile(Path file, TomlParseResult toml) {
    this.file = file;
    this.toml = toml;
  }

  static Layer read(Path file) {
    String text;
    try {
      text = Disk.readConfiguration(file);
    } catch (IOException e) {
      throw new ProblemException(Problem.in(file, "cannot read it: " + Disk.reason(e)));
    }
    if (text.indexOf('\0') >= 0) {
      throw new ProblemException(Problem.in(file, "not UTF-8 text; save it as UTF-8"));
    }
    TomlParseResult toml = Toml.parse(text.startsWith("\uFEFF") ? text.substring(1) : text);
    return new ConfigurationFile(file, toml).read();
  }

  private Layer read() {
    if (toml.hasErrors()) {
      TomlParseError error = toml.errors().get(0);
      throw error(error.position(), String.valueOf(error.getMessage()));
    }
    List<String> known = new ArrayList<>();
    Map<Key, List<String>> values = new HashMap<>();
    for (Key key : Key.values()) {
      known.add(key.id());
      if (toml.contains(key.id())) {
        values.put(key, valuesOf(key));
      }
    }
    known.add(LEVELS);
    for (String key : toml.keySet()) {
      if (!known.contains(key)) {
        throw error(toml.inputPositionOf(List.of(key)), Suggestion.unknown("key", key, known));
      }
    }
    return new Layer(Disk.parent(file), values, toml.contains(LEVELS) ? levels() : Map.of());
  }

  private List<String> valuesOf(Key key) {
    return switch (key.form()) {
      case SWITCH ->
          List.of(value(key.id(), Boolean.class, "true or false, without quotes").toString());
      case TEXT -> List.of(value(key.id(), String.class, "a string"));
      case PERCENT ->
          List.of(
              checked(
                  key,
                  value(key.id(), Number.class, "a number, without quotes").toString(),
                  toml.inputPositionOf(key.id())));
      case PATHS ->
          toml.isString(key.id()) ? List.of(value(key.id(), String.class, "a path")) : strings(key);
      default -> strings(key);
    };
  }

  private List<String> strings(Key key) {
    String expected = "a list of strings, as in " + key.id() + " = [\"a\", \"b\"]";
    TomlArray array = value(key.id(), TomlArray.class, expected);
    List<String> strings = new ArrayList<>();
    for (int i = 0; i < array.size(); i++) {
      if (!(array.get(i) instanceof String string)) {
        throw error(array.inputPositionOf(i), key.id() + " must be " + expected);
      }
      strings.add(checked(key, string, array.inputPositionOf(i)));
    }
    return strings;
  }

  /** A fault is found here, where its position is known. */
  private String checked(Key key, String value, @Nullable TomlPosition at) {
    try {
      var unused =
          new Configuration(List.of(new Layer(Disk.parent(file), Map.of(key, List.of(value)))));
      return value;
    } catch (ProblemException e) {
      throw error(at, e.problem().message());
    }
  }

  private Map<Rule, Level> levels() {
    TomlTable table = value(LEVELS, TomlTable.class, "a table, as in levels.spread = \"note\"");
    Map<Rule, Level> levels = new HashMap<>();
    for (String id : table.keySet()) {
      TomlPosition at = table.inputPositionOf(List.of(id));
      Rule rule = Rules.named(id);
      if (rule == null) {
        throw error(at, Suggestion.unknown("rule", id, RuleCatalog.ids()));
      }
      for (Level level : Level.values()) {
        if (level.id().equals(table.get(id))) {
          levels.put(rule, level);
        }
      }
      if (!levels.containsKey(rule)) {
        throw error(at, "a level is \"warning\" or \"note\"; to turn a rule off, use disable");
      }
    }
    return levels;
  }

  private <T> T value(String key, Class<T> type, String expected) {
    Object value = toml.get(key);
    if (value == null || !type.isInstance(value)) {
      throw error(toml.inputPositionOf(key), key + " must be " + expected);
    }
    return type.cast(value);
  }

  private ProblemException error(@Nullable TomlPosition at, String message) {
    return new ProblemException(
        at == null
            ? Problem.in(file, message)
            : new Problem(file, at.line(), at.column(), message));
  }
}

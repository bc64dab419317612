package noalias.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import noalias.command.CommandException;
import noalias.command.Suggestion;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;

/** Reads a configuration file strictly: a misspelt key must not pass for a setting. */
public final class ConfigurationFile {
  private static final List<String> KEYS =
      List.of(
          "all",
          "enable",
          "disable",
          "exclude",
          "tests",
          "generated",
          "tags",
          "unsafe-fixes",
          "new-from-rev",
          "exit-zero");

  private final String name;
  private final TomlParseResult toml;

  private ConfigurationFile(String name, TomlParseResult toml) {
    this.name = name;
    this.toml = toml;
  }

  /** {@code name} stands for the file in messages. */
  public static Configuration read(Path file, String name) {
    String text;
    try {
      text = new String(Files.readAllBytes(file), UTF_8);
    } catch (IOException e) {
      throw new CommandException("cannot read " + name, e);
    }
    if (text.indexOf('\0') >= 0) {
      throw new CommandException(name + ": not UTF-8 text; save it as UTF-8");
    }
    TomlParseResult toml = Toml.parse(text.startsWith("\uFEFF") ? text.substring(1) : text);
    return new ConfigurationFile(name, toml).read(Objects.requireNonNull(file.getParent()));
  }

  private Configuration read(Path directory) {
    if (toml.hasErrors()) {
      TomlParseError error = toml.errors().get(0);
      throw error(error.position(), String.valueOf(error.getMessage()));
    }
    for (String key : toml.keySet()) {
      if (!KEYS.contains(key)) {
        throw error(toml.inputPositionOf(List.of(key)), Suggestion.unknown("key", key, KEYS));
      }
    }
    List<Exclusion> exclude = new ArrayList<>();
    strings("exclude", glob -> exclude.add(new Exclusion(directory, glob)));
    return new Configuration(
        isOn("all"),
        strings("enable", RuleCatalog::check),
        strings("disable", RuleCatalog::check),
        exclude,
        isOn("tests"),
        isOn("generated"),
        strings("tags", tag -> {}),
        isOn("unsafe-fixes"),
        value("new-from-rev", String.class, "a string"),
        isOn("exit-zero"));
  }

  private boolean isOn(String key) {
    return Boolean.TRUE.equals(value(key, Boolean.class, "true or false, without quotes"));
  }

  /**
   * A list of strings, each passed to {@code check}, whose complaint gets the string's position.
   */
  private List<String> strings(String key, Consumer<String> check) {
    String expected = "a list of strings, as in " + key + " = [\"a\", \"b\"]";
    TomlArray array = value(key, TomlArray.class, expected);
    List<String> strings = new ArrayList<>();
    for (int i = 0; array != null && i < array.size(); i++) {
      if (!(array.get(i) instanceof String string)) {
        throw error(array.inputPositionOf(i), key + " must be " + expected);
      }
      try {
        check.accept(string);
      } catch (CommandException e) {
        throw error(array.inputPositionOf(i), String.valueOf(e.getMessage()));
      }
      strings.add(string);
    }
    return strings;
  }

  private <T> @Nullable T value(String key, Class<T> type, String expected) {
    Object value = toml.get(key);
    if (value != null && !type.isInstance(value)) {
      throw error(toml.inputPositionOf(key), key + " must be " + expected);
    }
    return type.cast(value);
  }

  private CommandException error(@Nullable TomlPosition at, String message) {
    String position = at == null ? "" : ":" + at.line() + ":" + at.column();
    return new CommandException(name + position + ": " + message);
  }
}

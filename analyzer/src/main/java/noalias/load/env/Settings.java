package noalias.load.env;

import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.load.disk.Disk;
import noalias.load.disk.TextLists;
import org.jspecify.annotations.Nullable;

/**
 * What {@code go env} would print. The environment comes first, then the file that {@code go env
 * -w} writes, then the toolchain's go.env, and last the defaults that were built into it.
 */
public final class Settings {
  private static final String BUILT_IN_PREFIX = "const default";

  private final Path workingDirectory;
  private final Platform host;
  private final Map<String, String> environment;
  private final Map<String, String> values;

  private Settings(
      Path workingDirectory,
      Platform host,
      Map<String, String> environment,
      Map<String, String> values) {
    this.workingDirectory = workingDirectory;
    this.host = host;
    this.environment = environment;
    this.values = values;
  }

  public static Settings ofUser(
      Path workingDirectory, Map<String, String> environment, Platform host) {
    Settings settings = new Settings(workingDirectory, host, environment, new HashMap<>());
    settings.offerAssignments(settings.userFile());
    return settings;
  }

  public Settings withDefaultsOf(Path goroot) {
    Settings settings = new Settings(workingDirectory, host, environment, new HashMap<>(values));
    settings.offerAssignments(goroot.resolve("go.env"));
    builtInto(goroot).forEach(settings::offer);
    return settings;
  }

  /** The defaults that make.bash built into a toolchain. */
  static Map<String, String> builtInto(Path goroot) {
    Map<String, String> defaults = new HashMap<>();
    for (String line : Disk.linesIfAny(goroot.resolve("src/internal/buildcfg/zbootstrap.go"))) {
      // For example: const DefaultGOAMD64 = `v1`
      if (line.regionMatches(true, 0, BUILT_IN_PREFIX, 0, BUILT_IN_PREFIX.length())) {
        List<String> words = TextLists.split(line.substring(BUILT_IN_PREFIX.length()), " =`\"");
        if (words.size() == 2 && !words.get(1).startsWith("runtime.")) {
          defaults.put(words.get(0), words.get(1));
        }
      }
    }
    return defaults;
  }

  /** Empty if it is not set. */
  public String get(String name) {
    return get(name, "");
  }

  public String get(String name, String otherwise) {
    String value = environment.getOrDefault(spelling(name), "");
    return value.isEmpty() ? values.getOrDefault(name, otherwise) : value;
  }

  /** Windows ignores the case of a variable's name. */
  private String spelling(String name) {
    return host.isWindows()
        ? environment.keySet().stream().filter(name::equalsIgnoreCase).findFirst().orElse(name)
        : name;
  }

  @Nullable Path path(String name) {
    return get(name).isEmpty() ? null : Disk.resolve(workingDirectory, get(name));
  }

  public @Nullable Path moduleCache() {
    if (!get("GOMODCACHE").isEmpty()) {
      return path("GOMODCACHE");
    }
    List<String> gopath = TextLists.split(get("GOPATH"), File.pathSeparator);
    return gopath.isEmpty()
        ? below(host.isWindows() ? "USERPROFILE" : "HOME", "go/pkg/mod")
        : Disk.resolve(workingDirectory, gopath.get(0) + "/pkg/mod");
  }

  /** The go.work that a go command run in the directory would use. */
  public @Nullable Path workFileFor(Path directory) {
    return switch (get("GOWORK")) {
      case "off" -> null;
      case "", "auto" -> Disk.findUpward(asInShell(directory), "go.work");
      default -> path("GOWORK");
    };
  }

  /** A directory by way of the links in $PWD, which the go command follows back up. */
  public Path asInShell(Path directory) {
    Path shell = path("PWD");
    if (shell != null && !shell.equals(workingDirectory) && Disk.isSame(shell, workingDirectory)) {
      for (Path at = shell; at != null; at = at.getParent()) {
        Path real = Disk.realOrSame(at);
        if (directory.startsWith(real)) {
          return at.resolve(real.relativize(directory));
        }
      }
    }
    return directory;
  }

  /** Like Go, this passes over relative entries of PATH: they would run the tree's own files. */
  public @Nullable Path findProgram(String name) {
    for (String entry : TextLists.split(get("PATH"), File.pathSeparator)) {
      if (new File(entry).isAbsolute()) {
        Path program =
            Disk.resolve(workingDirectory, entry + "/" + name + (host.isWindows() ? ".exe" : ""));
        if (program != null && Disk.isExecutable(program) && !Disk.isDirectory(program)) {
          return program;
        }
      }
    }
    return null;
  }

  private @Nullable Path userFile() {
    if (!get("GOENV").isEmpty()) {
      return get("GOENV").equals("off") ? null : path("GOENV");
    }
    return switch (host.os()) {
      case "windows" -> below("APPDATA", "go/env");
      case "darwin" -> below("HOME", "Library/Application Support/go/env");
      default ->
          get("XDG_CONFIG_HOME").isEmpty()
              ? below("HOME", ".config/go/env")
              : below("XDG_CONFIG_HOME", "go/env");
    };
  }

  private @Nullable Path below(String variable, String rest) {
    Path base = path(variable);
    return base == null ? null : base.resolve(rest);
  }

  private void offerAssignments(@Nullable Path file) {
    for (String line : Disk.linesIfAny(file)) {
      int equals = line.indexOf('=');
      if (equals > 0 && Character.isUpperCase(line.charAt(0))) {
        offer(line.substring(0, equals), line.substring(equals + 1));
      }
    }
  }

  private void offer(String name, String value) {
    if (!value.isEmpty()) {
      values.putIfAbsent(name, value);
    }
  }
}

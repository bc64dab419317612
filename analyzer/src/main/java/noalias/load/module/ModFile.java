package noalias.load.module;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import noalias.load.disk.Disk;
import noalias.load.version.GoVersion;
import org.jspecify.annotations.Nullable;

/** What a go.mod or go.work file says. Strings are empty where it says nothing. */
public final class ModFile {
  /** A module at a version. In a replacement the version may be empty. */
  record Versioned(String path, String version) {
    String key() {
      return version.isEmpty() ? path : path + "@" + version;
    }
  }

  /** If the substitute has no version, its path is a directory. */
  record Replacement(Versioned original, Versioned substitute) {}

  /** The line is 0 if the fault is with the whole file. */
  public record Fault(int line, String message) {}

  String module = "";
  String go = "";
  String toolchain = "";
  final List<Versioned> required = new ArrayList<>();
  final List<Versioned> excluded = new ArrayList<>();
  final List<Replacement> replacements = new ArrayList<>();
  final List<String> ignored = new ArrayList<>();
  final List<String> tools = new ArrayList<>();
  final List<String> used = new ArrayList<>();
  final List<Fault> faults = new ArrayList<>();
  private @Nullable Set<Path> usedRoots;

  public String modulePath() {
    return module;
  }

  /** The version on the go line, as it is spelled. */
  public String goLine() {
    return go;
  }

  public String toolchain() {
    return toolchain;
  }

  public @Nullable GoVersion goVersion() {
    return GoVersion.parse(go);
  }

  /** Whether this go.work, which is in {@code base}, uses the module by any name. */
  public boolean uses(Path base, Path moduleRoot) {
    if (usedRoots == null) {
      usedRoots = new HashSet<>();
      for (String name : used) {
        Path directory = directory(base, name);
        if (directory != null) {
          usedRoots.add(Disk.realOrSame(directory));
        }
      }
    }
    return usedRoots.contains(Disk.realOrSame(moduleRoot));
  }

  /** A directory as these files name it, with either kind of slash. */
  static @Nullable Path directory(Path base, String name) {
    return Disk.resolve(base, name.replace('\\', '/'));
  }

  boolean isAtLeast(int minor) {
    GoVersion version = goVersion();
    return version != null && version.atLeast(minor);
  }

  /** From Go 1.17 a go.mod lists every module that its packages need, indirect ones included. */
  boolean isPruned() {
    return isAtLeast(17);
  }
}

package noalias.load.module;

import java.nio.file.Path;
import java.util.List;
import noalias.load.disk.Disk;
import noalias.load.version.GoVersion;
import org.jspecify.annotations.Nullable;

/**
 * A tree of packages under one import path.
 *
 * @param path empty for the standard library
 * @param ignored the directories that its go.mod hides from wildcards
 */
public record GoModule(
    String path, Path root, GoVersion language, List<String> ignored, Kind kind) {
  /** What the go command assumes of a go.mod that has no {@code go} line. */
  static final GoVersion DEFAULT_LANGUAGE = new GoVersion(16, 0);

  public enum Kind {
    STANDARD,
    ORDINARY,
    /** A directory that no go.mod governs. */
    LOOSE
  }

  public static GoModule of(String path, Path root, ModFile file) {
    GoVersion go = file.goVersion();
    // Where the go line may be the broken one, today's semantics are the better guess.
    GoVersion assumed = file.faults.isEmpty() ? DEFAULT_LANGUAGE : GoVersion.OLDEST_MIRRORED;
    return new GoModule(
        path, root, go == null ? assumed : go.language(), file.ignored, Kind.ORDINARY);
  }

  public boolean isStandard() {
    return kind == Kind.STANDARD;
  }

  public String importPathOf(Path directory) {
    if (kind == Kind.LOOSE) {
      return "command-line-arguments";
    }
    String relative = Disk.slashed(root.relativize(directory));
    return relative.isEmpty() || path.isEmpty() ? path + relative : path + "/" + relative;
  }

  /** Where the package would be, if its import path is within this module's. */
  public @Nullable Path directoryOf(String importPath) {
    if (path.isEmpty()) {
      return Disk.resolve(root, importPath);
    }
    if (importPath.equals(path)) {
      return root;
    }
    return ImportPaths.isWithin(importPath, path)
        ? Disk.resolve(root, importPath.substring(path.length() + 1))
        : null;
  }

  /** A directory belongs to the nearest go.mod, be that module a part of the build or not. */
  public boolean hasNestedModuleAt(Path directory) {
    for (Path at = directory; at.getNameCount() > root.getNameCount(); at = Disk.parent(at)) {
      if (Disk.isRegularFile(at.resolve("go.mod"))) {
        return true;
      }
    }
    return false;
  }

  /** {@code ignore ./x} names one directory, and {@code ignore x} every one of that name. */
  public boolean ignores(Path directory) {
    if (ignored.isEmpty() || directory.equals(root)) {
      return false;
    }
    String relative = enclosed(Disk.slashed(root.relativize(directory)));
    return ignored.stream()
        .anyMatch(
            pattern ->
                pattern.startsWith("./")
                    ? relative.startsWith(enclosed(pattern.substring(2)))
                    : relative.contains(enclosed(pattern)));
  }

  private static String enclosed(String path) {
    String opened = path.startsWith("/") ? path : "/" + path;
    return opened.endsWith("/") ? opened : opened + "/";
  }
}

package noalias.load.module;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import noalias.load.disk.Disk;
import noalias.load.module.ModFile.Replacement;
import noalias.load.module.ModFile.Versioned;
import org.jspecify.annotations.Nullable;

/** Finds a module's files, in the module cache or wherever a {@code replace} points. */
final class ModuleStore {
  private record Substitute(Versioned module, Path base) {}

  private final @Nullable Path cache;
  private final Consumer<Path> witness;
  private final Map<String, Substitute> substitutes = new HashMap<>();

  /** {@code witness} hears of each module's directory before it is looked for. */
  ModuleStore(@Nullable Path cache, Consumer<Path> witness) {
    this.witness = witness;
    this.cache = cache;
  }

  /** Later replacements override earlier ones. Directories are relative to {@code base}. */
  void addReplacements(ModFile file, Path base) {
    for (Replacement replacement : file.replacements) {
      if (replacement.original().version().isEmpty()) {
        String prefix = replacement.original().path() + "@";
        substitutes.keySet().removeIf(key -> key.startsWith(prefix));
      }
    }
    for (Replacement replacement : file.replacements) {
      substitutes.put(replacement.original().key(), new Substitute(replacement.substitute(), base));
    }
  }

  /** Null if the module is not on this machine. */
  @Nullable Path root(Versioned module) {
    Substitute substitute = substitute(module);
    Versioned actual = substitute == null ? module : substitute.module;
    Path root =
        substitute != null && actual.version().isEmpty()
            ? ModFile.directory(substitute.base, actual.path())
            : inCache(actual.key());
    if (root == null) {
      return null;
    }
    witness.accept(root);
    return Disk.isDirectory(root) ? root : null;
  }

  boolean isReplacedByDirectory(Versioned module) {
    Substitute substitute = substitute(module);
    return substitute != null && substitute.module.version().isEmpty();
  }

  /** The cache may hold a module's go.mod without its sources. Empty if it has neither. */
  ModFile modFile(Versioned module) {
    Path root = root(module);
    Path file = root == null ? null : root.resolve("go.mod");
    if (file == null || !Disk.exists(file)) {
      Substitute substitute = substitute(module);
      Versioned actual = substitute == null ? module : substitute.module;
      file = inCache("cache/download/" + actual.path() + "/@v/" + actual.version() + ".mod");
    }
    return file != null && Disk.exists(file) ? ModFileParser.read(file) : new ModFile();
  }

  private @Nullable Substitute substitute(Versioned module) {
    Substitute exact = substitutes.get(module.key());
    return exact != null ? exact : substitutes.get(module.path());
  }

  /** The cache spells a capital as "!" and its small letter, for file systems that fold case. */
  private @Nullable Path inCache(String name) {
    if (cache == null || !ImportPaths.isWellFormed(name)) {
      return null;
    }
    StringBuilder escaped = new StringBuilder();
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (c >= 'A' && c <= 'Z') {
        escaped.append('!').append(Character.toLowerCase(c));
      } else {
        escaped.append(c);
      }
    }
    return Disk.resolve(cache, escaped.toString());
  }
}

package noalias.load.pattern;

import java.nio.file.Path;
import noalias.load.disk.Disk;
import noalias.load.module.ImportPaths;

/** Which directories of a tree a pattern covers. */
public interface Coverage {
  /** A directory that a walk has come to. */
  interface Visited {
    Path path();

    String importPath();

    /** Whether it holds a package of this build that is no command. */
    boolean isImportable();
  }

  /** What {@code ./...} covers in a directory. */
  static Coverage allBelow(Path top) {
    return new Directories(top, new Wildcard("..."));
  }

  /** Whether the directory, or anything below it, could match. */
  boolean enters(Visited directory);

  boolean matches(Visited directory);

  /** The patterns std and cmd, which unlike wildcards take in vendored packages. */
  record Standard(boolean commands) implements Coverage {
    @Override
    public boolean enters(Visited directory) {
      String path = directory.importPath();
      return ImportPaths.isWithin(path, "cmd") == commands && ImportPaths.looksStandard(path);
    }

    @Override
    public boolean matches(Visited directory) {
      if (commands && ImportPaths.isWithin(directory.importPath(), "cmd/vendor")) {
        return directory.isImportable();
      }
      return true;
    }
  }

  /** A wildcard over import paths. */
  record Imports(Wildcard wildcard) implements Coverage {
    @Override
    public boolean enters(Visited directory) {
      return wildcard.canMatchBelow(directory.importPath());
    }

    @Override
    public boolean matches(Visited directory) {
      return wildcard.matches(directory.importPath());
    }
  }

  /** A wildcard over the paths below {@code top}. */
  record Directories(Path top, Wildcard wildcard) implements Coverage {
    @Override
    public boolean enters(Visited directory) {
      // What is below a vendor directory matches only if the pattern names that directory.
      Path parent = Disk.parent(directory.path());
      return directory.path().equals(top)
          || (wildcard.canMatchBelow(name(directory))
              && (parent.equals(top) || !Disk.name(parent).equals("vendor") || matches(directory)));
    }

    @Override
    public boolean matches(Visited directory) {
      return wildcard.matches(name(directory));
    }

    private String name(Visited directory) {
      return Disk.slashed(top.relativize(directory.path()));
    }
  }
}

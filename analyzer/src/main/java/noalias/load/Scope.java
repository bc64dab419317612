package noalias.load;

import java.nio.file.Path;

/** Which directories of a tree a pattern covers. */
interface Scope {
  /** Whether the directory, or anything below it, could match. */
  boolean enters(PackageDirectory directory);

  boolean matches(PackageDirectory directory);

  /** The patterns std and cmd, which unlike wildcards take in vendored packages. */
  record Standard(boolean commands) implements Scope {
    @Override
    public boolean enters(PackageDirectory directory) {
      String path = directory.importPath();
      return ImportPaths.isWithin(path, "cmd") == commands && ImportPaths.looksStandard(path);
    }

    @Override
    public boolean matches(PackageDirectory directory) {
      if (commands && ImportPaths.isWithin(directory.importPath(), "cmd/vendor")) {
        GoPackage vendored = directory.importedPackage();
        return vendored != null && !vendored.name().equals("main");
      }
      return true;
    }
  }

  /** A wildcard over import paths. */
  record Imports(Wildcard wildcard) implements Scope {
    @Override
    public boolean enters(PackageDirectory directory) {
      return wildcard.canMatchBelow(directory.importPath());
    }

    @Override
    public boolean matches(PackageDirectory directory) {
      return wildcard.matches(directory.importPath());
    }
  }

  /** A wildcard over the paths below {@code top}. */
  record Directories(Path top, Wildcard wildcard) implements Scope {
    @Override
    public boolean enters(PackageDirectory directory) {
      // What is below a vendor directory matches only if the pattern names that directory.
      Path parent = Disk.parent(directory.path());
      return directory.path().equals(top)
          || (wildcard.canMatchBelow(name(directory))
              && (parent.equals(top) || !Disk.name(parent).equals("vendor") || matches(directory)));
    }

    @Override
    public boolean matches(PackageDirectory directory) {
      return wildcard.matches(name(directory));
    }

    private String name(PackageDirectory directory) {
      return Disk.slashed(top.relativize(directory.path()));
    }
  }
}

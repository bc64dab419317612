package noalias.load;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import noalias.load.disk.Disk;
import noalias.load.header.NamingRules;
import noalias.load.module.GoModule;
import noalias.load.module.ModFileParser;

/** A git hook passes every staged file, among them some that a walk would never come to. */
final class StagedFiles {
  private final Path top;
  private final Preferences preferences;
  private final Map<Path, GoModule> modules = new HashMap<>();

  StagedFiles(Path top, Preferences preferences) {
    this.top = top;
    this.preferences = preferences;
  }

  /**
   * Whether {@code ./...} in its module picks the directory, and a walk from the top that module.
   */
  boolean isReached(Path directory) {
    boolean inOwnModule = true;
    for (Path at = directory; at.getParent() != null; at = at.getParent()) {
      Path modFile = at.resolve("go.mod");
      boolean isBelowTop = !top.startsWith(at);
      if (Disk.isRegularFile(modFile)) {
        if (modules
                .computeIfAbsent(at, root -> GoModule.of("", root, ModFileParser.read(modFile)))
                .ignores(directory)
            || (isBelowTop && preferences.excludes(modFile))) {
          return false;
        }
        inOwnModule = false;
      }
      if (!isBelowTop && (!inOwnModule || Disk.findUpward(at, "go.mod") == null)) {
        break;
      }
      String name = Disk.name(at);
      // A directory named vendor is a package like any other; only those below it are not.
      boolean isPackageNamedVendor = at.equals(directory) && name.equals("vendor");
      if ((inOwnModule && NamingRules.isSkippedByWildcards(name))
          || (ModuleSearch.isForeign(at) && !isPackageNamedVendor)) {
        return false;
      }
    }
    return true;
  }
}

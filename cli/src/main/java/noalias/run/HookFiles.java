package noalias.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import noalias.command.Invocation;
import noalias.git.Repository;

/** A git hook passes every staged file, among them some that {@code ./...} would never reach. */
final class HookFiles {
  private HookFiles() {}

  /** Those outside the directories that the go command passes over. The loader judges the rest. */
  static List<String> reachable(List<String> names, Invocation invocation) {
    Path root = Repository.rootOf(invocation.workingDirectory());
    List<String> kept = new ArrayList<>();
    for (String name : names) {
      Path file = invocation.resolve(name);
      boolean hidden = file.startsWith(root) && isPassedOver(root.relativize(file));
      if (name.endsWith(".go") && !hidden && Files.isRegularFile(file)) {
        kept.add(name);
      }
    }
    return kept;
  }

  private static boolean isPassedOver(Path relative) {
    for (Path part : relative) {
      String name = part.toString();
      if (name.equals("vendor")
          || name.equals("testdata")
          || name.startsWith("_")
          || name.startsWith(".")) {
        return true;
      }
    }
    return false;
  }
}

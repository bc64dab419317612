package noalias.join;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.load.GoFile;
import noalias.profile.Routine;
import noalias.resolve.FileScope;
import noalias.resolve.PackageScope;
import noalias.syntax.Decl;
import noalias.syntax.TopLevel;
import org.jspecify.annotations.Nullable;

/**
 * Finds the declarations of one profile's functions. It goes by package and name, since the paths
 * are another machine's or trimmed, a line directive renames them, and functions move.
 */
final class Routines {
  private static final String MAIN = "main";
  private static final String INIT = "init";

  private final Codebase codebase;
  private final @Nullable PackageScope command;
  private final Map<Routine, @Nullable Body> own = new HashMap<>();
  private final Map<String, @Nullable PackageScope> libraries = new HashMap<>();

  Routines(Codebase codebase, List<Routine> routines) {
    this.codebase = codebase;
    this.command = command(routines);
  }

  /** Every command's package is "main": take the one that has most of the files and functions. */
  private @Nullable PackageScope command(List<Routine> routines) {
    Map<PackageScope, Double> scores = new HashMap<>();
    PackageScope best = null;
    for (Routine routine : routines) {
      if (!routine.packagePath().equals(MAIN)) {
        continue;
      }
      for (GoFile file : codebase.checkedFilesNamed(routine.fileName())) {
        if (file.goPackage().name().equals(MAIN)) {
          PackageScope candidate = codebase.packageOf(file);
          double score =
              (innermost(candidate, routine) != null ? 1 : 0)
                  + commonSuffix(routine.file(), file.path().toString()) / 1000.0;
          double total = scores.merge(candidate, score, Double::sum);
          best = best == null || total > scores.getOrDefault(best, 0.0) ? candidate : best;
        }
      }
    }
    return best;
  }

  private static int commonSuffix(String slashed, String path) {
    String other = path.replace('\\', '/');
    int length = 0;
    while (slashed.regionMatches(
        slashed.length() - length - 1, other, other.length() - length - 1, 1)) {
      length++;
    }
    return length;
  }

  /** The checked package that the routine is of, or was. */
  @Nullable PackageScope checkedPackageOf(Routine routine) {
    String path = routine.packagePath();
    PackageScope claimed = path.equals(MAIN) ? command : codebase.checkedPackage(path);
    if (routine.isLinkedFromRuntime()) {
      return null;
    } else if (!routine.isLiteral() || isPlain(routine, claimed)) {
      return claimed;
    }
    for (GoFile file : codebase.checkedFilesNamed(routine.fileName())) {
      Body body = innermost(codebase.packageOf(file), routine);
      if (body != null && isFileOf(routine, body.file())) {
        return body.file().owner();
      }
    }
    return null;
  }

  /** Whether its name holds one function or method, and so no inlined one. */
  private boolean isPlain(Routine routine, @Nullable PackageScope owner) {
    List<String> names = routine.declaredNames();
    return names.size() == 1
        || (owner != null && codebase.function(owner, String.join(".", names)) != null);
  }

  /** Whether it is of a checked module, but is a test or in a package that is not checked. */
  boolean isBesideCheckedCode(Routine routine) {
    String path = routine.packagePath();
    String tested = path.endsWith("_test") ? path.substring(0, path.lastIndexOf('_')) : path;
    return codebase.checkedPackage(tested) != null
        ? routine.isTest()
        : codebase.isInCheckedModule(tested);
  }

  /** Its declaration in a checked package. */
  @Nullable Body own(Routine routine) {
    if (!own.containsKey(routine)) {
      PackageScope owner = checkedPackageOf(routine);
      own.put(routine, owner == null ? null : declared(owner, routine));
    }
    return own.get(routine);
  }

  /** Its declaration in any package of the build that {@code user} is in. */
  @Nullable Body anywhere(Routine routine, Body user) {
    if (checkedPackageOf(routine) != null) {
      return own(routine);
    }
    PackageScope library = library(routine.packagePath(), user);
    if (routine.isLiteral() && !isPlain(routine, library)) {
      // Some end of its directory is the import path, but for a module's version.
      List<String> folders = List.of(routine.directory().replaceFirst("@[^/]*", "").split("/", -1));
      library = null;
      for (int first = 0; library == null && first < folders.size(); first++) {
        library = library(String.join("/", folders.subList(first, folders.size())), user);
      }
    }
    return library == null ? null : declared(library, routine);
  }

  private @Nullable PackageScope library(String path, Body user) {
    if (!libraries.containsKey(path)) {
      libraries.put(path, user.file().owner().find(path));
    }
    return libraries.get(path);
  }

  private @Nullable Body declared(PackageScope owner, Routine routine) {
    if (!routine.declaredNames().equals(List.of(INIT))) {
      return innermost(owner, routine);
    }
    // The initializers of variables and the init functions are numbered, and have no name.
    for (FileScope file : owner.files()) {
      if (isFileOf(routine, file)) {
        Body last = null;
        for (TopLevel outline : file.source().declarations()) {
          boolean runs = outline.kind() == Decl.Kind.VAR || outline.names().equals(List.of(INIT));
          if (runs && file.text().line(outline.start()) <= routine.startLine()) {
            last = codebase.bodyOf(file, outline);
          }
        }
        return last;
      }
    }
    return null;
  }

  /** The last function or method in its name. */
  private @Nullable Body innermost(PackageScope owner, Routine routine) {
    List<String> names = routine.declaredNames();
    String last = names.get(names.size() - 1);
    Body method =
        names.size() > 1
            ? codebase.function(owner, names.get(names.size() - 2) + "." + last)
            : null;
    return method != null ? method : codebase.function(owner, last);
  }

  private static boolean isFileOf(Routine routine, FileScope file) {
    return String.valueOf(file.text().path().getFileName()).equals(routine.fileName());
  }
}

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
              (named(candidate, routine.names(), 0) != null ? 1 : 0)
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

  /** The checked package that the routine claims to be of. */
  @Nullable PackageScope checkedPackageOf(Routine routine) {
    String path = routine.packagePath();
    return path.equals(MAIN) ? command : codebase.checkedPackage(path);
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
      Body body = inlinedLiteral(routine);
      own.put(routine, body != null || owner == null ? body : declared(owner, routine));
    }
    return own.get(routine);
  }

  /** Its declaration in any package of the build that {@code user} is in. */
  @Nullable Body anywhere(Routine routine, Body user) {
    Body body = own(routine);
    String path = routine.packagePath();
    if (body != null || checkedPackageOf(routine) != null) {
      return body;
    }
    if (!libraries.containsKey(path)) {
      libraries.put(path, user.file().owner().find(path));
    }
    PackageScope library = libraries.get(path);
    return library == null ? null : declared(library, routine);
  }

  private @Nullable Body declared(PackageScope owner, Routine routine) {
    if (!routine.names().get(0).equals(INIT)) {
      return named(owner, routine.names(), 0);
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

  /** A literal in an inlined function is named after the caller too, as in Caller.Callee.func1. */
  private @Nullable Body inlinedLiteral(Routine routine) {
    List<String> names = routine.names();
    Body innermost = null;
    for (GoFile file :
        names.size() > 2 ? codebase.checkedFilesNamed(routine.fileName()) : List.<GoFile>of()) {
      for (int first = 0; first < names.size() - 1; first++) {
        Body body = named(codebase.packageOf(file), names, first);
        boolean fits = first > 0 && body != null && isFileOf(routine, body.file());
        innermost = fits ? body : innermost;
        first += body != null && body.outline().receiverType() != null ? 1 : 0;
      }
    }
    return innermost;
  }

  private @Nullable Body named(PackageScope owner, List<String> names, int first) {
    String name = names.get(first);
    Body method =
        first + 1 < names.size()
            ? codebase.function(owner, name + "." + names.get(first + 1))
            : null;
    return method != null ? method : codebase.function(owner, name);
  }

  private static boolean isFileOf(Routine routine, FileScope file) {
    return String.valueOf(file.text().path().getFileName()).equals(routine.fileName());
  }
}

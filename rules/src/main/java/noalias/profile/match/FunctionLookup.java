package noalias.profile.match;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.load.GoFile;
import noalias.profile.pprof.PprofFunction;
import noalias.resolve.FileScope;
import noalias.resolve.PackageScope;
import noalias.syntax.Decl;
import noalias.syntax.TopLevel;
import org.jspecify.annotations.Nullable;

/**
 * Finds the declarations of one profile's functions. It goes by package and name, since the paths
 * are another machine's or trimmed, a line directive renames them, and functions move.
 */
final class FunctionLookup {
  private static final String MAIN = "main";
  private static final String NAMED_FILES = "command-line-arguments";
  private static final String INIT = "init";

  private final SourceIndex sourceIndex;
  private final @Nullable PackageScope command;
  private final @Nullable PackageScope namedFiles;
  private final Map<PprofFunction, @Nullable SourceDeclaration> own = new HashMap<>();
  private final Map<String, @Nullable PackageScope> libraries = new HashMap<>();

  FunctionLookup(SourceIndex sourceIndex, List<PprofFunction> functions) {
    this.sourceIndex = sourceIndex;
    this.command = packageCalled(MAIN, functions);
    this.namedFiles = packageCalled(NAMED_FILES, functions);
  }

  /**
   * Every command's package is "main", and any that go was given as a list of files is
   * "command-line-arguments": take the one that has most of the files and functions.
   */
  private @Nullable PackageScope packageCalled(String path, List<PprofFunction> functions) {
    Map<PackageScope, Double> scores = new HashMap<>();
    PackageScope best = null;
    for (PprofFunction pprofFunction : functions) {
      if (!pprofFunction.packagePath().equals(path)) {
        continue;
      }
      for (GoFile file : sourceIndex.checkedFilesNamed(pprofFunction.fileName())) {
        if (path.equals(NAMED_FILES) || file.goPackage().name().equals(MAIN)) {
          PackageScope candidate = sourceIndex.packageOf(file);
          double score =
              (innermost(candidate, pprofFunction) != null ? 1 : 0)
                  + commonSuffix(pprofFunction.file(), file.path().toString()) / 1000.0;
          double total = scores.merge(candidate, score, Double::sum);
          best = best == null || total > scores.getOrDefault(best, 0.0) ? candidate : best;
        }
      }
    }
    return best != null && declaresHalf(best, path, functions) ? best : null;
  }

  /** Otherwise the profile is of another command, which only imports the checked code. */
  private boolean declaresHalf(PackageScope owner, String path, List<PprofFunction> functions) {
    return functions.stream()
            .filter(each -> each.packagePath().equals(path))
            .filter(each -> !each.isTest() && !each.isMadeByTheToolchain())
            .mapToInt(each -> innermost(owner, each) != null ? 1 : -1)
            .sum()
        >= 0;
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

  /** The checked package that the function is of, or was. */
  @Nullable PackageScope checkedPackageOf(PprofFunction pprofFunction) {
    String path = pprofFunction.packagePath();
    PackageScope claimed =
        switch (path) {
          case MAIN -> command;
          case NAMED_FILES -> namedFiles;
          default -> sourceIndex.checkedPackage(path);
        };
    if (pprofFunction.isLinkedFromRuntime()) {
      return null;
    } else if (!pprofFunction.isLiteral() || isPlain(pprofFunction, claimed)) {
      return claimed;
    }
    for (GoFile file : sourceIndex.checkedFilesNamed(pprofFunction.fileName())) {
      SourceDeclaration body = innermost(sourceIndex.packageOf(file), pprofFunction);
      if (body != null && isFileOf(pprofFunction, body.file())) {
        return body.file().owner();
      }
    }
    return null;
  }

  /** Whether its name holds one function or method, and so no inlined one. */
  private boolean isPlain(PprofFunction pprofFunction, @Nullable PackageScope owner) {
    List<String> names = pprofFunction.declaredNames();
    return names.size() == 1
        || (owner != null && sourceIndex.function(owner, String.join(".", names)) != null);
  }

  /** Whether it is of a checked module, but is a test or in a package that is not checked. */
  boolean isBesideCheckedCode(PprofFunction pprofFunction) {
    String path = pprofFunction.packagePath();
    String tested = path.endsWith("_test") ? path.substring(0, path.lastIndexOf('_')) : path;
    return sourceIndex.checkedPackage(tested) != null
        ? pprofFunction.isTest()
        : sourceIndex.isInCheckedModule(tested);
  }

  /** Its declaration in a checked package. */
  @Nullable SourceDeclaration own(PprofFunction pprofFunction) {
    if (!own.containsKey(pprofFunction)) {
      PackageScope owner = checkedPackageOf(pprofFunction);
      own.put(pprofFunction, owner == null ? null : declared(owner, pprofFunction));
    }
    return own.get(pprofFunction);
  }

  /** Its declaration in any package of the build that {@code user} is in. */
  @Nullable SourceDeclaration anywhere(PprofFunction pprofFunction, SourceDeclaration user) {
    if (checkedPackageOf(pprofFunction) != null) {
      return own(pprofFunction);
    }
    PackageScope library = library(pprofFunction.packagePath(), user);
    if (pprofFunction.isLiteral() && !isPlain(pprofFunction, library)) {
      // Some end of its directory is the import path, but for a module's version.
      List<String> folders =
          List.of(pprofFunction.directory().replaceFirst("@[^/]*", "").split("/", -1));
      library = null;
      for (int first = 0; library == null && first < folders.size(); first++) {
        library = library(String.join("/", folders.subList(first, folders.size())), user);
      }
    }
    return library == null ? null : declared(library, pprofFunction);
  }

  private @Nullable PackageScope library(String path, SourceDeclaration user) {
    if (!libraries.containsKey(path)) {
      libraries.put(path, user.file().owner().find(path));
    }
    return libraries.get(path);
  }

  private @Nullable SourceDeclaration declared(PackageScope owner, PprofFunction pprofFunction) {
    if (!pprofFunction.declaredNames().equals(List.of(INIT))) {
      return innermost(owner, pprofFunction);
    }
    // The initializers of variables and the init functions are numbered, and have no name.
    for (FileScope file : owner.files()) {
      if (isFileOf(pprofFunction, file)) {
        SourceDeclaration last = null;
        for (TopLevel outline : file.source().declarations()) {
          boolean runs = outline.kind() == Decl.Kind.VAR || outline.names().equals(List.of(INIT));
          if (runs && file.text().line(outline.start()) <= pprofFunction.startLine()) {
            last = sourceIndex.bodyOf(file, outline);
          }
        }
        return last;
      }
    }
    return null;
  }

  /** The last function or method in its name. */
  private @Nullable SourceDeclaration innermost(PackageScope owner, PprofFunction pprofFunction) {
    List<String> names = pprofFunction.declaredNames();
    String last = names.get(names.size() - 1);
    SourceDeclaration method =
        names.size() > 1
            ? sourceIndex.function(owner, names.get(names.size() - 2) + "." + last)
            : null;
    return method != null ? method : sourceIndex.function(owner, last);
  }

  private static boolean isFileOf(PprofFunction pprofFunction, FileScope file) {
    return String.valueOf(file.text().path().getFileName()).equals(pprofFunction.fileName());
  }
}

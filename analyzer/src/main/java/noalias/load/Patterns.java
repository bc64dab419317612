package noalias.load;

import java.io.File;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import noalias.load.TreeWalk.Nested;
import noalias.load.disk.Disk;
import noalias.load.module.ImportPaths;
import noalias.load.pattern.Coverage;
import noalias.load.pattern.Wildcard;
import org.jspecify.annotations.Nullable;

/** Expands the patterns of {@code go help packages}. */
final class Patterns {
  private static final String DOTS = "...";
  private static final String EVERY_MODULE = "; with no pattern, every module is checked";

  private final SourceStore sources;
  private final Problems problems;
  private final Builds builds;
  private final Preferences preferences;
  private final ChosenFiles chosen;
  private final ImportPatterns imports;
  private final StagedFiles staged;
  private final Map<Path, PackageDirectory> named = new HashMap<>();
  private final Set<Path> leftOut = new TreeSet<>();

  Patterns(SourceStore sources, Builds builds, Preferences preferences, ChosenFiles chosen) {
    this.sources = sources;
    this.problems = sources.problems();
    this.builds = builds;
    this.preferences = preferences;
    this.chosen = chosen;
    this.imports = new ImportPatterns(builds, preferences, chosen);
    this.staged = new StagedFiles(sources.context().workingDirectory(), preferences);
  }

  /** What no pattern means. */
  void expandEveryModule() {
    Path top = builds.current().canonical(sources.context().workingDirectory());
    if (!walk(builds.homeOf(top, preferences.tags(top)), top, DOTS, Nested.ENTER)) {
      problems.error("no Go packages to check in or below the working directory");
    }
  }

  void expand(String spelled) {
    String pattern = spelled.replace(File.separatorChar, '/');
    int dots = pattern.indexOf(DOTS);
    // A wildcard's path is the directory in which it starts.
    int cut = dots < 0 ? pattern.length() : pattern.lastIndexOf('/', dots) + 1;
    Path whole = resolve(pattern);
    Path path = resolve(pattern.substring(0, cut));
    if (path == null) {
      problems.error(spelled + ": not a valid file name on this system, or in this locale");
    } else if (whole != null && isFile(pattern, whole)) {
      addFile(whole, false);
    } else if (!(dots < 0
        ? expandLiteral(pattern, path)
        : expandWildcard(pattern, path, pattern.substring(cut)))) {
      problems.error("no packages match " + spelled + modulesBelow(path));
    }
  }

  /** Takes a file that a hook passes only if a run with no pattern would. It may be deleted. */
  void expandStaged(String name) {
    Path file = resolve(name);
    if (file != null && isFile(name, file)) {
      if (staged.isReached(Disk.parent(file))) {
        addFile(file, true);
      }
    } else if (name.contains(".go\n") || (name.startsWith("\"") && name.endsWith(".go\""))) {
      problems.error(
          name + ": not one file's name; pass the names with \"git diff -z\" and \"xargs -0\"");
    } else if (name.equals(".") || name.endsWith("/" + DOTS)) {
      expand(name);
    }
  }

  /** Names the modules at which wildcards stopped, unless another pattern went into them. */
  void noticeLeftOut() {
    leftOut.removeIf(chosen::hasFileBelow);
    if (!leftOut.isEmpty()) {
      problems.notice("the pattern leaves out ", namesOf(leftOut), EVERY_MODULE);
    }
  }

  private String modulesBelow(Path top) {
    List<Path> below = leftOut.stream().filter(root -> root.startsWith(top)).toList();
    below.forEach(leftOut::remove);
    return below.isEmpty() ? "" : ": it leaves out " + namesOf(below) + EVERY_MODULE;
  }

  private String namesOf(Collection<Path> roots) {
    return (roots.size() == 1 ? "the module in " : "the modules in ") + problems.listOf(roots);
  }

  /** The go command takes ".." off $PWD, which may lead through a link. */
  private @Nullable Path resolve(String name) {
    BuildContext context = sources.context();
    Path path = Disk.resolve(context.workingDirectory(), name);
    if (path == null || !ImportPaths.isWithin(name, "..")) {
      return path;
    }
    Path inShell =
        context.settings().asInShell(context.workingDirectory()).resolve(name).normalize();
    return Disk.exists(inShell) && !Disk.isSame(inShell, path) ? inShell : path;
  }

  private boolean isFile(String pattern, Path path) {
    return pattern.endsWith(".go") && sources.exists(path) && !Disk.isDirectory(path);
  }

  /** A file is checked in its own module, whatever requires that, as it is with no pattern. */
  private void addFile(Path file, boolean quiet) {
    PackageDirectory directory = named.get(Disk.parent(file));
    if (directory == null) {
      Path path = builds.current().canonical(Disk.parent(file));
      directory = builds.homeOf(path, preferences.tags(path)).directory(path);
      named.put(Disk.parent(file), directory);
    }
    chosen.addNamed(directory, directory.path().resolve(Disk.parent(file).relativize(file)), quiet);
  }

  private boolean expandLiteral(String pattern, Path path) {
    return switch (pattern) {
      case "std", "cmd" -> imports.addStandard(pattern);
      case "work" -> imports.addWork();
      case "tool" -> imports.addTools();
      case "all" -> imports.addAll();
      default -> {
        addPackage(pattern, path);
        yield true;
      }
    };
  }

  /** The go command wants "./" before a directory; here it may be left out if that is clear. */
  private void addPackage(String pattern, Path path) {
    String importPath = pattern.endsWith("/") ? ImportPaths.parent(pattern) : pattern;
    boolean mayBeImport = !isLocal(pattern) && ImportPaths.isWellFormed(importPath);
    if (mayBeImport && imports.addPackage(importPath)) {
      return;
    }
    if (Disk.isRegularFile(path)) {
      problems.error(path, "not a Go file or a directory");
    } else if (Disk.exists(path) || !mayBeImport || pattern.endsWith(".go")) {
      Path directory = builds.current().canonical(path);
      chosen.addNamed(homeOfNamed(directory).directory(directory));
    } else {
      imports.reportMissing(importPath);
    }
  }

  /** False if it matches nothing and no error has said why. */
  private boolean expandWildcard(String pattern, Path top, String below) {
    if (!isLocal(pattern)) {
      if (imports.addMatching(new Wildcard(pattern))) {
        return true;
      }
      if (!Disk.isDirectory(top) && !ImportPaths.looksStandard(pattern)) {
        return false;
      }
    }
    Path start = builds.current().canonical(top);
    return walk(homeOfNamed(start), start, below, Nested.LEAVE_OUT) || !Disk.isDirectory(start);
  }

  private boolean walk(BuildModule home, Path top, String wildcard, Nested nested) {
    Coverage coverage = new Coverage.Directories(top, new Wildcard(wildcard));
    TreeWalk walk = new TreeWalk(builds, preferences, nested, chosen::addAll);
    boolean matched = walk.walk(home, top, coverage);
    leftOut.addAll(walk.leftOut());
    return matched;
  }

  private BuildModule homeOfNamed(Path directory) {
    List<String> tags = preferences.tags(directory);
    BuildModule dependency = builds.current().asDependency(directory);
    return dependency == null
        ? builds.homeOf(directory, tags)
        : builds.withTags(dependency, directory, tags);
  }

  private static boolean isLocal(String pattern) {
    return ImportPaths.isWithin(pattern, ".")
        || ImportPaths.isWithin(pattern, "..")
        || pattern.startsWith("/")
        || new File(pattern).isAbsolute();
  }
}

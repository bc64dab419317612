package noalias.load;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import noalias.load.Homes.Home;
import noalias.load.disk.Disk;
import noalias.load.module.GoModule;
import noalias.load.module.ImportPaths;
import noalias.load.pattern.Coverage;
import noalias.load.pattern.Wildcard;

/** Expands the patterns of {@code go help packages}. */
final class Patterns {
  private static final String DOTS = "...";

  private final SourceStore sources;
  private final Problems problems;
  private final Homes homes;
  private final ChosenFiles chosen;
  private final Map<Path, PackageDirectory> named = new HashMap<>();

  Patterns(SourceStore sources, Homes homes, ChosenFiles chosen) {
    this.sources = sources;
    this.problems = sources.problems();
    this.homes = homes;
    this.chosen = chosen;
  }

  void expand(String spelled) {
    String pattern = spelled.replace(File.separatorChar, '/');
    int dots = pattern.indexOf(DOTS);
    // A wildcard's path is the directory in which it starts.
    int cut = dots < 0 ? pattern.length() : pattern.lastIndexOf('/', dots) + 1;
    Path whole = Disk.resolve(sources.context().workingDirectory(), pattern);
    Path path = Disk.resolve(sources.context().workingDirectory(), pattern.substring(0, cut));
    if (path == null) {
      problems.error(spelled + ": not a valid file name on this system, or in this locale");
    } else if (whole != null && isFile(pattern, whole)) {
      PackageDirectory directory = directoryAt(Disk.parent(whole));
      chosen.addNamed(directory, directory.path().resolve(Disk.parent(whole).relativize(whole)));
    } else if (dots < 0) {
      expandLiteral(pattern, path);
    } else if (!expandWildcard(pattern, path, pattern.substring(cut))) {
      problems.notice("no packages match ", spelled, "");
    }
  }

  private boolean isFile(String pattern, Path path) {
    return pattern.endsWith(".go") && sources.exists(path) && !Files.isDirectory(path);
  }

  private void expandLiteral(String pattern, Path path) {
    switch (pattern) {
      case "std", "cmd" -> addStandard(pattern);
      case "work" -> walkMainModules(chosen::addAll);
      case "tool" -> homes.current().mainModules().tools().forEach(this::expand);
      case "all" -> addAllImported();
      default -> addPackage(pattern, path);
    }
  }

  /** The go command wants "./" before a directory; here it may be left out if that is clear. */
  private void addPackage(String pattern, Path path) {
    String importPath = pattern.endsWith("/") ? ImportPaths.parent(pattern) : pattern;
    boolean mayBeImport = !isLocal(pattern) && ImportPaths.isWellFormed(importPath);
    PackageDirectory imported = mayBeImport ? homes.current().find("", importPath) : null;
    if (imported != null) {
      chosen.addNamed(imported);
    } else if (Files.isRegularFile(path)) {
      problems.error(path, "not a Go file or a directory");
    } else if (Files.exists(path) || !mayBeImport || pattern.endsWith(".go")) {
      chosen.addNamed(directoryAt(path));
    } else {
      String why = homes.current().whyMissing(importPath);
      problems.error(
          pattern
              + ": no such directory or package: "
              + (why == null ? "Go is not installed" : why));
    }
  }

  /** False if it matches nothing and that is no error. */
  private boolean expandWildcard(String pattern, Path top, String below) {
    if (!isLocal(pattern)) {
      if (walkImportPaths(new Wildcard(pattern))) {
        return true;
      }
      if (!Files.isDirectory(top) && !ImportPaths.looksStandard(pattern)) {
        return false;
      }
    }
    Path start = homes.canonical(top);
    Coverage coverage = new Coverage.Directories(start, new Wildcard(below));
    return walk(homes.homeOf(start), start, coverage, chosen::addAll) || !Files.isDirectory(start);
  }

  private boolean walkImportPaths(Wildcard wildcard) {
    Coverage coverage = new Coverage.Imports(wildcard);
    GoModule library = homes.standard().module();
    boolean matched =
        library != null
            && walk(new Home(homes.standard(), library), library.root(), coverage, chosen::addAll);
    ModuleImporter workspace = homes.current();
    Set<String> modulePaths = new HashSet<>(workspace.dependencyPaths());
    workspace.mainModules().all().forEach(module -> modulePaths.add(module.path()));
    for (String modulePath : modulePaths) {
      GoModule module = wildcard.canMatchBelow(modulePath) ? workspace.module(modulePath) : null;
      if (module != null && Files.isDirectory(module.root())) {
        matched |= walk(new Home(workspace, module), module.root(), coverage, chosen::addAll);
      } else if (wildcard.canMatchBelow(modulePath) && module == null) {
        problems.error(modulePath + ": " + workspace.whyMissing(modulePath));
      }
    }
    return matched;
  }

  private void addStandard(String pattern) {
    GoModule library = homes.standard().module();
    if (library == null) {
      problems.error(pattern + ": Go is not installed; install it or set GOROOT");
      return;
    }
    boolean commands = pattern.equals("cmd");
    walk(
        new Home(homes.standard(), library),
        commands ? library.root().resolve("cmd") : library.root(),
        new Coverage.Standard(commands),
        chosen::addAll);
  }

  private void walkMainModules(Predicate<PackageDirectory> visitor) {
    ModuleImporter workspace = homes.current();
    for (GoModule module : workspace.mainModules().all()) {
      Coverage coverage = new Coverage.Directories(module.root(), new Wildcard(DOTS));
      walk(new Home(workspace, module), module.root(), coverage, visitor);
    }
  }

  /** The main modules' packages, and all that they and their tests import. */
  private void addAllImported() {
    List<PackageDirectory> mains = Collections.synchronizedList(new ArrayList<>());
    walkMainModules(mains::add);
    Set<PackageDirectory> withTests = new HashSet<>(mains);
    Set<PackageDirectory> seen = new HashSet<>(mains);
    for (Deque<PackageDirectory> queue = new ArrayDeque<>(mains); !queue.isEmpty(); ) {
      PackageDirectory directory = queue.remove();
      chosen.addAll(directory);
      for (GoFile file : directory.candidates()) {
        if ((!file.isTest() || withTests.contains(directory)) && file.isInBuild()) {
          for (String importPath : file.header().imports()) {
            GoPackage imported = Loader.resolve(directory, importPath);
            if (imported != null && seen.add(imported.home())) {
              queue.add(imported.home());
            }
          }
        }
      }
    }
  }

  private boolean walk(
      Home home, Path top, Coverage coverage, Predicate<PackageDirectory> visitor) {
    return new TreeWalk(homes, problems, coverage, visitor).walk(home, top);
  }

  private PackageDirectory directoryAt(Path path) {
    PackageDirectory directory = named.get(path);
    if (directory == null) {
      Path canonical = homes.canonical(path);
      directory = homes.homeOf(canonical).directory(canonical);
      named.put(path, directory);
    }
    return directory;
  }

  private static boolean isLocal(String pattern) {
    return ImportPaths.isWithin(pattern, ".")
        || ImportPaths.isWithin(pattern, "..")
        || pattern.startsWith("/")
        || new File(pattern).isAbsolute();
  }
}

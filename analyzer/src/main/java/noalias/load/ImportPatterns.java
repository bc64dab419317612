package noalias.load;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import noalias.load.TreeWalk.Nested;
import noalias.load.disk.Disk;
import noalias.load.module.GoModule;
import noalias.load.pattern.Coverage;
import noalias.load.pattern.Wildcard;

/**
 * Expands the patterns that mean packages of the current build, wherever they lie. Each method
 * returns false if nothing matches and no error has said why.
 */
final class ImportPatterns {
  private final Builds builds;
  private final ModuleMap modules;
  private final Problems problems;
  private final Preferences preferences;
  private final ChosenFiles chosen;

  ImportPatterns(Builds builds, Preferences preferences, ChosenFiles chosen) {
    this.builds = builds;
    this.modules = builds.current();
    this.problems = builds.problems();
    this.preferences = preferences;
    this.chosen = chosen;
  }

  boolean addPackage(String importPath) {
    PackageDirectory found = modules.current().find("", importPath);
    if (found != null) {
      Path path = found.path();
      BuildModule home = new BuildModule(found.importer(), found.module());
      chosen.addNamed(builds.withTags(home, path, preferences.tags(path)).directory(path));
    }
    return found != null;
  }

  void reportMissing(String importPath) {
    String why = modules.current().whyMissing(importPath);
    problems.error(
        importPath
            + ": no such directory or package: "
            + (why == null ? "Go is not installed" : why));
  }

  boolean addMatching(Wildcard wildcard) {
    Coverage coverage = new Coverage.Imports(wildcard);
    GoModule library = modules.standard().module();
    boolean matched =
        library != null
            && walk(modules.standard(), library, library.root(), coverage, chosen::addAll);
    ModuleImporter importer = modules.current();
    Set<String> modulePaths = new HashSet<>(importer.dependencyPaths());
    importer.mainModules().all().forEach(module -> modulePaths.add(module.path()));
    modulePaths.removeIf(path -> !wildcard.canMatchBelow(path));
    for (String modulePath : modulePaths) {
      GoModule module = importer.module(modulePath);
      if (module == null) {
        problems.error(modulePath + ": " + importer.whyMissing(modulePath));
        matched = true;
      } else if (Disk.isDirectory(module.root())) {
        matched |= walk(importer, module, module.root(), coverage, chosen::addAll);
      }
    }
    return matched;
  }

  /** The pattern is std or cmd. */
  boolean addStandard(String pattern) {
    GoModule library = modules.standard().module();
    if (library == null) {
      problems.error(pattern + ": Go is not installed; install it or set GOROOT");
      return true;
    }
    boolean commands = pattern.equals("cmd");
    Path top = commands ? library.root().resolve("cmd") : library.root();
    return walk(modules.standard(), library, top, new Coverage.Standard(commands), chosen::addAll);
  }

  boolean addWork() {
    return walkMainModules(chosen::addAll);
  }

  boolean addTools() {
    List<PackageDirectory> tools = tools();
    tools.forEach(chosen::addNamed);
    return !modules.current().mainModules().tools().isEmpty();
  }

  boolean addAll() {
    List<PackageDirectory> mains = Collections.synchronizedList(new ArrayList<>());
    walkMainModules(mains::add);
    boolean matched = false;
    for (PackageDirectory directory : ImportClosure.of(mains, tools())) {
      matched |= chosen.addAll(directory);
    }
    return matched;
  }

  private List<PackageDirectory> tools() {
    List<PackageDirectory> tools = new ArrayList<>();
    for (String importPath : modules.current().mainModules().tools()) {
      PackageDirectory tool = modules.current().find("", importPath);
      if (tool == null) {
        reportMissing(importPath);
      } else {
        tools.add(tool);
      }
    }
    return tools;
  }

  private boolean walkMainModules(Predicate<PackageDirectory> visitor) {
    boolean matched = false;
    for (GoModule module : modules.current().mainModules().all()) {
      Coverage coverage = Coverage.allBelow(module.root());
      matched |= walk(modules.current(), module, module.root(), coverage, visitor);
    }
    return matched;
  }

  private boolean walk(
      Importer importer,
      GoModule module,
      Path top,
      Coverage coverage,
      Predicate<PackageDirectory> visitor) {
    return new TreeWalk(builds, preferences, Nested.LEAVE_OUT, visitor)
        .walk(new BuildModule(importer, module), top, coverage);
  }
}

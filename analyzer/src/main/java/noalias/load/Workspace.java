package noalias.load;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import noalias.load.disk.Disk;
import noalias.load.header.NamingRules;
import noalias.load.module.GoModule;
import org.jspecify.annotations.Nullable;

/**
 * The modules that are developed together: those of a go.work, or one alone. It finds the files
 * that may use a name, whichever files are selected. Nothing is read before the first search.
 */
public final class Workspace {
  /** Which other packages can use a name. */
  public enum Reach {
    /** Those that import its package, as for a function or a variable. */
    IMPORTERS,
    /** Also their importers, and so on, as for a field. */
    DEPENDENTS,
    /** Any package, as for a method, which an interface may call. */
    ANY
  }

  private static final Pattern VENDOR = Pattern.compile("^(cmd/)?vendor/");

  private final Importer importer;
  private final Map<Path, GoModule> modules;
  private @Nullable List<PackageDirectory> directories;
  private final Map<String, Set<PackageDirectory>> importers = new HashMap<>();

  /** Takes each module by the directory at its top. */
  Workspace(Importer importer, Map<Path, GoModule> modules) {
    this.importer = importer;
    this.modules = modules;
  }

  /** The files, in a fixed order, that may spell a name of that package. Its own come first. */
  public List<AnyBuildFile> filesSpelling(
      String name, GoPackage home, Reach reach, boolean exported) {
    List<AnyBuildFile> files = new ArrayList<>();
    usersOf(home, reach, exported).forEach(user -> files.addAll(user.filesSpelling(name)));
    return files;
  }

  /** Likewise, those that may declare a method that the package can call by this name. */
  public List<AnyBuildFile> filesDeclaring(String method, GoPackage home, boolean exported) {
    List<AnyBuildFile> files = new ArrayList<>();
    usersOf(home, Reach.ANY, exported).forEach(user -> files.addAll(user.filesDeclaring(method)));
    return files;
  }

  private Set<PackageDirectory> usersOf(GoPackage home, Reach reach, boolean exported) {
    Set<PackageDirectory> users = new LinkedHashSet<>(List.of(home.home()));
    if (exported && (reach == Reach.ANY || !home.name().equals("main"))) {
      List<PackageDirectory> all = directories();
      users.addAll(reach == Reach.ANY ? all : importersOf(home.home(), reach == Reach.DEPENDENTS));
    }
    return users;
  }

  private Set<PackageDirectory> importersOf(PackageDirectory imported, boolean indirect) {
    Set<PackageDirectory> found = new LinkedHashSet<>();
    Deque<PackageDirectory> pending = new ArrayDeque<>(List.of(imported));
    while (!pending.isEmpty()) {
      // The standard library imports its vendored packages without their prefix.
      String path = VENDOR.matcher(pending.remove().importPath()).replaceFirst("");
      for (PackageDirectory user : importers.getOrDefault(path, Set.of())) {
        if (found.add(user) && indirect) {
          pending.add(user);
        }
      }
    }
    return found;
  }

  private synchronized List<PackageDirectory> directories() {
    if (directories == null) {
      List<PackageDirectory> found = new ArrayList<>();
      modules.forEach((top, module) -> walk(module, top, found));
      Jobs reading = new Jobs();
      found.forEach(directory -> reading.add(directory::filesOfAnyBuild));
      reading.finish();
      for (PackageDirectory directory : found) {
        for (AnyBuildFile file : directory.filesOfAnyBuild()) {
          for (String path : file.imports()) {
            importers.computeIfAbsent(path, unused -> new LinkedHashSet<>()).add(directory);
          }
        }
      }
      directories = found;
    }
    return directories;
  }

  private void walk(GoModule module, Path path, List<PackageDirectory> found) {
    found.add(importer.directory(module, path));
    for (Path entry : importer.sources.listIfAny(path).directories()) {
      String name = Disk.name(entry);
      if (!NamingRules.isGoFile(name)
          && !NamingRules.isSkippedByWildcards(name)
          && (module.isStandard() || !name.equals("vendor"))
          && !module.ignores(entry)
          && !Disk.isRegularFile(entry.resolve("go.mod"))) {
        walk(module, entry, found);
      }
    }
  }
}

package noalias.resolve;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import noalias.load.GoFile;
import noalias.load.GoPackage;
import noalias.load.Loader;
import org.jspecify.annotations.Nullable;

/**
 * Who imports whom, among the selected packages and those of their modules that they depend on:
 * inlining can carry code from one selected package to another through one that is not.
 */
public final class ImportGraph {
  private final Program program;
  private final Loader loader;
  private final Set<GoPackage> selected = new LinkedHashSet<>();
  private final Set<String> selectedPaths = new HashSet<>();
  private final Set<@Nullable Path> builds = new HashSet<>();
  private @Nullable Map<String, Set<GoPackage>> importers;

  ImportGraph(Program program, Loader loader, List<GoFile> files) {
    this.program = program;
    this.loader = loader;
    files.forEach(file -> selected.add(file.goPackage()));
    for (GoPackage each : selected) {
      selectedPaths.add(each.importPath());
      builds.add(each.buildDirectory());
    }
  }

  public boolean isSelected(PackageScope scope) {
    return selected.contains(scope.goPackage());
  }

  /** With {@code indirect}, also those that import the importers, and so on. */
  public List<PackageScope> importersOf(PackageScope imported, boolean indirect) {
    Map<String, Set<GoPackage>> edges = importers();
    Set<PackageScope> found = new LinkedHashSet<>();
    List<PackageScope> pending = new ArrayList<>(List.of(imported));
    for (int i = 0; i < pending.size(); i++) {
      for (GoPackage importer : edges.getOrDefault(pending.get(i).importedAs(), Set.of())) {
        if (found.add(program.scopeOf(importer)) && indirect) {
          pending.add(program.scopeOf(importer));
        }
      }
    }
    return List.copyOf(found);
  }

  /**
   * The same file in the builds of other selected modules, which reach its directory by a {@code
   * replace}. Each has its own symbols, since it may select other versions of the dependencies.
   */
  public List<FileScope> twinsOf(FileScope file) {
    GoPackage own = file.owner().goPackage();
    if (builds.size() < 2 || own.isStandard()) {
      return List.of();
    }
    Set<GoPackage> twins = new LinkedHashSet<>();
    for (GoPackage importer : importers().getOrDefault(own.importPath(), Set.of())) {
      GoPackage imported = loader.resolve(importer, own.importPath());
      if (imported != null && imported != own && imported.directory().equals(own.directory())) {
        twins.add(imported);
      }
    }
    List<FileScope> scopes = new ArrayList<>();
    for (GoPackage twin : twins) {
      for (GoFile each : twin.files()) {
        if (each.path().equals(file.text().path())) {
          scopes.add(program.scopeOf(each));
        }
      }
    }
    return scopes;
  }

  private synchronized Map<String, Set<GoPackage>> importers() {
    if (importers == null) {
      importers = new HashMap<>();
      List<GoPackage> pending = new ArrayList<>(selected);
      Set<GoPackage> seen = new LinkedHashSet<>(selected);
      for (int i = 0; i < pending.size(); i++) {
        GoPackage importer = pending.get(i);
        for (GoFile file : importer.files()) {
          for (String path : program.importsOf(file)) {
            boolean isNew =
                importers.computeIfAbsent(path, key -> new LinkedHashSet<>()).add(importer);
            GoPackage imported =
                isNew && mayLeadOn(importer, path) ? loader.find(importer, path) : null;
            if (imported != null && seen.add(imported)) {
              pending.add(imported);
            }
          }
        }
      }
    }
    return importers;
  }

  /** Whether an import may be of a package that is not selected, yet belongs in the graph. */
  private boolean mayLeadOn(GoPackage importer, String path) {
    return selectedPaths.contains(path) ? builds.size() > 1 : importer.mayShareModuleWith(path);
  }
}

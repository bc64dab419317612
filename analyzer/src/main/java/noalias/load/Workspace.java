package noalias.load;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The main modules of a build, from go.work or a lone go.mod, and what they can import. */
final class Workspace extends Importer {
  private final StandardLibrary standard;
  private final @Nullable Path root;
  private final @Nullable ModFile workFile;
  private final Map<Path, ModFile> mainFiles = new LinkedHashMap<>();
  private final Map<String, GoModule> mainModules = new LinkedHashMap<>();
  private final Map<String, PackageDirectory> found = new HashMap<>();
  private @Nullable Dependencies dependencies;

  private Workspace(StandardLibrary standard, @Nullable Path root, @Nullable ModFile workFile) {
    super(standard.sources);
    this.standard = standard;
    this.root = root;
    this.workFile = workFile;
  }

  /** For files outside any module, which can import only the standard library. */
  static Workspace empty(StandardLibrary standard) {
    return new Workspace(standard, null, null);
  }

  static Workspace ofModule(StandardLibrary standard, Path root, Path modFile) {
    Workspace workspace = new Workspace(standard, root, null);
    workspace.addMainModule(root, modFile);
    return workspace;
  }

  static Workspace ofWorkFile(StandardLibrary standard, Path path) {
    ModFile file = ModFileParser.read(path);
    standard.sources.problems().errorsOf(path, file);
    Workspace workspace = new Workspace(standard, Disk.parent(path), file);
    for (String used : file.used) {
      Path directory = Disk.resolve(Disk.parent(path), used.replace('\\', '/'));
      if (directory == null) {
        standard.sources.problems().error(path, "cannot use " + used);
      } else {
        workspace.addMainModule(directory, directory.resolve("go.mod"));
      }
    }
    return workspace;
  }

  static @Nullable Path workFileFor(Path directory, Settings settings) {
    return switch (settings.get("GOWORK")) {
      case "off" -> null;
      case "", "auto" -> Disk.findUpward(directory, "go.work");
      default -> settings.path("GOWORK");
    };
  }

  Collection<GoModule> mainModules() {
    return mainModules.values();
  }

  @Nullable GoModule mainModuleAt(Path moduleRoot) {
    for (GoModule module : mainModules.values()) {
      if (module.root().equals(moduleRoot)) {
        return module;
      }
    }
    return null;
  }

  List<String> tools() {
    List<String> tools = new ArrayList<>();
    for (ModFile file : mainFiles.values()) {
      tools.addAll(file.tools);
    }
    return tools;
  }

  synchronized Collection<String> dependencyPaths() {
    return dependencies().modulePaths();
  }

  /** A main module, or a dependency that is on this machine. */
  synchronized @Nullable GoModule module(String modulePath) {
    GoModule main = mainModules.get(modulePath);
    return main != null ? main : dependencies().module(modulePath);
  }

  /** The module with the longest path that has the package. */
  synchronized @Nullable PackageDirectory findInModules(String importPath) {
    PackageDirectory directory = found.get(importPath);
    for (String path = importPath; directory == null && !path.isEmpty(); ) {
      directory = lookIn(module(path), importPath);
      path = ImportPaths.parent(path);
    }
    if (directory != null) {
      found.put(importPath, directory);
      return directory;
    }
    return dependencies().widen() ? findInModules(importPath) : null;
  }

  @Override
  @Nullable PackageDirectory find(String from, String importPath) {
    PackageDirectory directory =
        ImportPaths.looksStandard(importPath) ? standard.find("", importPath) : null;
    return directory != null ? directory : findInModules(importPath);
  }

  @Override
  synchronized @Nullable String whyMissing(String importPath) {
    for (GoModule main : mainModules.values()) {
      if (ImportPaths.isWithin(importPath, main.path()) && !isRequired(importPath, main.path())) {
        return "module " + main.path() + " has no such package";
      }
    }
    if (ImportPaths.looksStandard(importPath) && !isRequired(importPath, "")) {
      return standard.whyMissing(importPath);
    }
    return root == null
        ? "there is no go.mod; run \"go mod init\" and \"go mod tidy\""
        : dependencies().whyMissing(importPath);
  }

  @Override
  @Nullable Path buildDirectory() {
    return root;
  }

  /** Whether a dependency with a longer path than {@code outer} could hold the package. */
  private boolean isRequired(String importPath, String outer) {
    for (String path : dependencies().modulePaths()) {
      if (path.length() > outer.length() && ImportPaths.isWithin(importPath, path)) {
        return true;
      }
    }
    return false;
  }

  private void addMainModule(Path moduleRoot, Path modFile) {
    ModFile file = ModFileParser.read(modFile);
    if (file.module.isEmpty() && file.faults.isEmpty()) {
      file.faults.add(new ModFile.Fault(0, "there is no module directive"));
    }
    sources.problems().errorsOf(modFile, file);
    String path = file.module.isEmpty() ? "_/" + Disk.name(moduleRoot) : file.module;
    GoModule module = GoModule.of(path, moduleRoot, file);
    mainModules.put(path, module);
    mainFiles.put(moduleRoot, file);
  }

  private Dependencies dependencies() {
    if (dependencies == null) {
      Dependencies vendored = root == null ? null : vendored(root.resolve("vendor"));
      dependencies = vendored != null ? vendored : required();
    }
    return dependencies;
  }

  /** Unless -mod decides, a vendor directory is used from Go 1.14 if it was made for this mode. */
  private @Nullable Dependencies vendored(Path vendor) {
    String mode = sources.context().flag("mod");
    if ((mode != null && !mode.equals("vendor")) || !Files.isDirectory(vendor)) {
      return null;
    }
    List<String> manifest = Disk.linesIfAny(vendor.resolve("modules.txt"));
    boolean madeForWorkspace = !manifest.isEmpty() && manifest.get(0).equals("## workspace");
    ModFile main = workFile != null ? workFile : mainFiles.values().iterator().next();
    return mode != null || (main.isAtLeast(14) && madeForWorkspace == (workFile != null))
        ? new VendoredModules(vendor, manifest)
        : null;
  }

  private Dependencies required() {
    ModuleStore store = new ModuleStore(sources.context().settings().moduleCache());
    for (Map.Entry<Path, ModFile> main : mainFiles.entrySet()) {
      store.addReplacements(main.getValue(), main.getKey());
    }
    if (workFile != null && root != null) {
      store.addReplacements(workFile, root);
    }
    return new RequiredModules(List.copyOf(mainFiles.values()), store);
  }
}

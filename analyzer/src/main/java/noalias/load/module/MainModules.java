package noalias.load.module;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import noalias.load.disk.Disk;
import org.jspecify.annotations.Nullable;

/** The main modules of a build, from go.work or a lone go.mod. */
public final class MainModules {
  private final @Nullable Path root;
  private final @Nullable ModFile workFile;
  private final Map<Path, ModFile> mainFiles = new LinkedHashMap<>();
  private final Map<String, GoModule> byPath = new LinkedHashMap<>();
  private final Map<Path, GoModule> byRoot = new HashMap<>();
  private final Map<Path, List<ModFile.Fault>> faults = new LinkedHashMap<>();

  private MainModules(@Nullable Path root, @Nullable ModFile workFile) {
    this.root = root;
    this.workFile = workFile;
  }

  /** For files outside any module, which can import only the standard library. */
  public static MainModules none() {
    return new MainModules(null, null);
  }

  public static MainModules ofModule(Path root, Path modFile) {
    MainModules modules = new MainModules(root, null);
    modules.add(root, modFile);
    return modules;
  }

  /** Links may give a module two names; that of {@code visited} is the one that the user knows. */
  public static MainModules ofWorkFile(Path path, @Nullable Path visited) {
    ModFile file = ModFileParser.read(path);
    MainModules modules = new MainModules(Disk.parent(path), file);
    modules.faults.put(path, file.faults);
    for (String used : file.used) {
      Path directory = ModFile.directory(Disk.parent(path), used);
      if (directory == null) {
        file.faults.add(new ModFile.Fault(0, "cannot use " + used));
      } else {
        Path root = visited != null && Disk.isSame(directory, visited) ? visited : directory;
        modules.add(root, root.resolve("go.mod"));
      }
    }
    return modules;
  }

  /** The directory of go.work or go.mod. */
  public @Nullable Path root() {
    return root;
  }

  public Collection<GoModule> all() {
    return byPath.values();
  }

  public @Nullable GoModule named(String modulePath) {
    return byPath.get(modulePath);
  }

  public @Nullable GoModule at(Path moduleRoot) {
    return byRoot.get(moduleRoot);
  }

  /** Whether go.work uses the module, be it by way of a link. */
  public boolean uses(Path moduleRoot) {
    return workFile != null && root != null && workFile.uses(root, moduleRoot);
  }

  public List<String> tools() {
    List<String> tools = new ArrayList<>();
    for (ModFile file : mainFiles.values()) {
      tools.addAll(file.tools);
    }
    return tools;
  }

  /** What is wrong with go.work and each go.mod. */
  public Map<Path, List<ModFile.Fault>> faults() {
    return faults;
  }

  /** The other modules of the build, where {@code mode} is the value of {@code -mod}. */
  public Dependencies dependencies(
      @Nullable String mode, @Nullable Path moduleCache, Consumer<Path> witness) {
    // Any of them may come to provide an import.
    faults.keySet().forEach(witness);
    Dependencies vendored = root == null ? null : vendored(root.resolve("vendor"), mode);
    return vendored != null ? vendored : required(moduleCache, witness);
  }

  private void add(Path moduleRoot, Path modFile) {
    ModFile file = ModFileParser.read(modFile);
    if (file.module.isEmpty() && file.faults.isEmpty()) {
      file.faults.add(new ModFile.Fault(0, "there is no module directive"));
    }
    faults.put(modFile, file.faults);
    String path = file.module.isEmpty() ? "_/" + Disk.name(moduleRoot) : file.module;
    GoModule module = GoModule.of(path, moduleRoot, file);
    byPath.put(path, module);
    byRoot.put(moduleRoot, module);
    mainFiles.put(moduleRoot, file);
  }

  /** Unless -mod decides, a vendor directory is used from Go 1.14 if it was made for this mode. */
  private @Nullable Dependencies vendored(Path vendor, @Nullable String mode) {
    if ((mode != null && !mode.equals("vendor")) || !Disk.isDirectory(vendor)) {
      return null;
    }
    List<String> manifest = Disk.linesIfAny(vendor.resolve("modules.txt"));
    boolean madeForWorkspace = !manifest.isEmpty() && manifest.get(0).equals("## workspace");
    ModFile main = workFile != null ? workFile : mainFiles.values().iterator().next();
    return mode != null || (main.isAtLeast(14) && madeForWorkspace == (workFile != null))
        ? new VendoredModules(vendor, manifest)
        : null;
  }

  private Dependencies required(@Nullable Path moduleCache, Consumer<Path> witness) {
    ModuleStore store = new ModuleStore(moduleCache, witness);
    for (Map.Entry<Path, ModFile> main : mainFiles.entrySet()) {
      store.addReplacements(main.getValue(), main.getKey());
    }
    if (workFile != null && root != null) {
      store.addReplacements(workFile, root);
    }
    return new RequiredModules(List.copyOf(mainFiles.values()), store);
  }
}

package noalias.load;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import noalias.load.disk.Disk;
import noalias.load.module.GoModule;
import noalias.load.module.MainModules;
import noalias.load.module.ModFileParser;
import noalias.load.version.GoVersion;
import org.jspecify.annotations.Nullable;

/**
 * Tells which module and which main modules a directory belongs to, under one toolchain. The go
 * command refuses a directory outside the current build; here it gets the build that the go command
 * would make if run there.
 */
final class ModuleMap {
  private final BuildContext context;
  private final StandardLibrary standard;
  private final ModuleImporter empty;
  private final Map<Path, ModuleImporter> byFile = new HashMap<>();
  private @Nullable ModuleImporter current;

  ModuleMap(SourceStore sources) {
    context = sources.context();
    standard = new StandardLibrary(sources);
    empty = new ModuleImporter(standard, MainModules.none());
  }

  StandardLibrary standard() {
    return standard;
  }

  /** The build of the working directory. */
  synchronized ModuleImporter current() {
    if (current == null) {
      Path directory = canonical(context.workingDirectory());
      Path workFile = context.settings().workFileFor(directory);
      Path modFile = Disk.findUpward(directory, "go.mod");
      if (isStandard(directory, modFile)) {
        current = empty;
      } else if (modFile != null) {
        current = around(modFile);
      } else {
        current = workFile == null ? empty : ofWorkFile(workFile);
      }
    }
    return current;
  }

  /**
   * A path into GOROOT must be spelled one way, for its packages are shared by every build. So must
   * one below the working directory, to which $PWD may lead through a link.
   */
  Path canonical(Path directory) {
    Path inShell = context.settings().asInShell(context.workingDirectory());
    if (directory.startsWith(inShell) && !inShell.equals(context.workingDirectory())) {
      return context.workingDirectory().resolve(inShell.relativize(directory));
    }
    GoModule library = standard.module();
    if (library == null || directory.startsWith(library.root())) {
      return directory;
    }
    Path real = Disk.realOrSame(directory);
    return real.startsWith(library.root()) ? real : directory;
  }

  /** Like the go command, it takes a dependency's directory as a part of the current build. */
  synchronized BuildModule homeInCurrentBuild(Path directory) {
    BuildModule dependency = asDependency(directory);
    return dependency != null ? dependency : homeOf(directory);
  }

  synchronized @Nullable BuildModule asDependency(Path directory) {
    Path modFile = Disk.findUpward(directory, "go.mod");
    if (modFile == null
        || isStandard(directory, modFile)
        || current().mainModules().at(Disk.parent(modFile)) != null) {
      return null;
    }
    GoModule dependency = current().module(ModFileParser.read(modFile).modulePath());
    return dependency != null && dependency.root().equals(Disk.parent(modFile))
        ? new BuildModule(current(), dependency)
        : null;
  }

  synchronized BuildModule homeOf(Path directory) {
    Path modFile = Disk.findUpward(directory, "go.mod");
    GoModule library = standard.module();
    if (library != null && isStandard(directory, modFile)) {
      return new BuildModule(standard, library);
    }
    if (modFile == null) {
      GoVersion language = context.toolchain().language();
      return new BuildModule(
          empty, new GoModule("", directory, language, List.of(), GoModule.Kind.LOOSE));
    }
    Path root = Disk.parent(modFile);
    ModuleImporter workspace = around(modFile);
    GoModule main = Objects.requireNonNull(workspace.mainModules().at(root));
    Path vendor = root.resolve("vendor");
    PackageDirectory vendored =
        directory.startsWith(vendor) && !directory.equals(vendor)
            ? workspace.findInModules(Disk.slashed(vendor.relativize(directory)))
            : null;
    return vendored != null && vendored.path().equals(directory)
        ? new BuildModule(workspace, vendored.module())
        : new BuildModule(workspace, main);
  }

  /** GOROOT also holds modules of their own, such as code generators. */
  private boolean isStandard(Path directory, @Nullable Path modFile) {
    GoModule library = standard.module();
    if (library == null || !directory.startsWith(library.root())) {
      return false;
    }
    return modFile == null
        || library.root().startsWith(Disk.parent(modFile))
        || Disk.parent(modFile).equals(library.root().resolve("cmd"));
  }

  /** The workspace that uses the module, or else the module alone. */
  private ModuleImporter around(Path modFile) {
    ModuleImporter importer = byFile.get(modFile);
    if (importer == null) {
      importer = importerOf(modFile);
      byFile.put(modFile, importer);
    }
    return importer;
  }

  private ModuleImporter importerOf(Path modFile) {
    Path root = Disk.parent(modFile);
    Path directory = context.workingDirectory();
    String flag = context.flag("modfile");
    Path substitute = flag == null ? null : Disk.resolve(directory, flag);
    if (substitute != null && modFile.equals(Disk.findUpward(directory, "go.mod"))) {
      return new ModuleImporter(standard, MainModules.ofModule(root, substitute));
    }
    Path workFile = context.settings().workFileFor(root);
    if (workFile == null || !ofWorkFile(workFile).mainModules().uses(root)) {
      return new ModuleImporter(standard, MainModules.ofModule(root, modFile));
    }
    // A link may lead to a module that go.work knows by another name.
    return ofWorkFile(workFile).mainModules().at(root) != null
        ? ofWorkFile(workFile)
        : new ModuleImporter(standard, MainModules.ofWorkFile(workFile, root));
  }

  private ModuleImporter ofWorkFile(Path workFile) {
    return byFile.computeIfAbsent(
        workFile, file -> new ModuleImporter(standard, MainModules.ofWorkFile(file, null)));
  }
}

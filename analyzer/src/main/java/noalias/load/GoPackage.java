package noalias.load;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The files that are compiled together. There is one instance for each package of a build. */
public final class GoPackage {
  private final PackageDirectory directory;
  private final String name;
  private final String importPath;
  private volatile @Nullable Workspace workspace;
  private volatile @Nullable List<GoFile> files;

  GoPackage(PackageDirectory directory, String name, String importPath) {
    this.directory = directory;
    this.name = name;
    this.importPath = importPath;
  }

  /** The name in its package clauses, which is known without reading all of its files. */
  public String name() {
    return name;
  }

  /** An external test package's ends in _test; outside a module it is command-line-arguments. */
  public String importPath() {
    return importPath;
  }

  /** Whether it is in GOROOT, as the commands and GOROOT's vendored packages also are. */
  public boolean isStandard() {
    return directory.module().isStandard();
  }

  /** Whether an import path may name a package of its own module, going by the path alone. */
  public boolean mayShareModuleWith(String otherImportPath) {
    return isStandard() || (otherImportPath + "/").startsWith(directory.module().path() + "/");
  }

  /** Empty for the standard library. */
  public String modulePath() {
    return directory.module().path();
  }

  public Path directory() {
    return directory.path();
  }

  /** Where to run the go command to build it with the same dependencies; null outside a module. */
  public @Nullable Path buildDirectory() {
    return directory.importer().buildDirectory();
  }

  /** Null unless it is a dependency, which no edit can give other imports. */
  public @Nullable Set<String> fixedImports() {
    return directory.isDependency() ? directory.importPaths() : null;
  }

  /** Null unless it is a dependency. Otherwise those of its {@link #files} that may hold a word. */
  public @Nullable List<GoFile> fixedFilesSpelling(String word) {
    if (!directory.isDependency()) {
      return null;
    }
    List<Path> spelling =
        directory.candidatesSpelling(word).stream().map(AnyBuildFile::path).toList();
    return spelling.isEmpty()
        ? List.of()
        : files().stream().filter(file -> spelling.contains(file.path())).toList();
  }

  /** In the order the compiler gets them: plain files, then selected tests, then cgo files. */
  public List<GoFile> files() {
    List<GoFile> known = files;
    if (known == null) {
      List<GoFile> plain = new ArrayList<>();
      List<GoFile> tests = new ArrayList<>();
      List<GoFile> cgo = new ArrayList<>();
      for (GoFile file : directory.filesInBuild()) {
        if (file.goPackage() == this) {
          (file.usesCgo() ? cgo : file.isTest() ? tests : plain).add(file);
        }
      }
      plain.addAll(tests);
      plain.addAll(cgo);
      known = List.copyOf(plain);
      files = known;
    }
    return known;
  }

  /**
   * Whether a file that this build leaves out, as a test or for its platform, declares a name.
   *
   * @param receiver the name of a method's type, or null for any other declaration
   */
  public boolean declaresInOtherBuilds(@Nullable String receiver, String name) {
    return directory.leftOutDeclaring(name).stream()
        .filter(file -> file.goPackage() == this)
        .flatMap(file -> file.outline().declarations().stream())
        .anyMatch(
            each -> Objects.equals(each.receiverType(), receiver) && each.names().contains(name));
  }

  /** Where to say what is asked about its files. */
  public DirectoryReads reads() {
    return directory.reads();
  }

  public Workspace workspace() {
    Workspace known = workspace;
    if (known == null) {
      known = directory.importer().workspaceOf(directory);
      workspace = known;
    }
    return known;
  }

  @Override
  public String toString() {
    return importPath;
  }

  PackageDirectory home() {
    return directory;
  }
}

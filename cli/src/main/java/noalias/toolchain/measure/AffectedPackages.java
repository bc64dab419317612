package noalias.toolchain.measure;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import noalias.check.snapshot.ConfiguredFile;

/** Tells whose tests and benchmarks a fix can affect: those that are built from its package. */
final class AffectedPackages {
  private final List<TestPackage> packages;
  private final Map<Path, String> importPaths = new HashMap<>();
  private final Map<String, Set<String>> dependencies;

  AffectedPackages(GoTest go, List<TestPackage> packages, List<ConfiguredFile> files)
      throws IOException {
    this.packages = packages;
    this.dependencies = go.dependencies(packages);
    files.forEach(
        each -> importPaths.put(each.path(), TestPackage.testedPath(each.file().goPackage())));
  }

  List<TestPackage> by(List<Candidate> fixes) {
    return packages.stream()
        .filter(tested -> fixes.stream().anyMatch(fix -> isBuiltFrom(tested, fix.file())))
        .toList();
  }

  boolean isEdited(TestPackage tested, List<Candidate> fixes) {
    return fixes.stream().anyMatch(fix -> tested.importPath().equals(importPaths.get(fix.file())));
  }

  /** What is not known counts as affected. */
  private boolean isBuiltFrom(TestPackage tested, Path file) {
    String edited = importPaths.get(file);
    Set<String> all = dependencies.get(tested.importPath());
    return edited == null
        || all == null
        || edited.equals(tested.importPath())
        || all.contains(edited);
  }
}

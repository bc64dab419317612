package noalias.toolchain.measure;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import noalias.check.snapshot.ConfiguredFile;
import noalias.load.BuildContext;
import noalias.load.GoFile;
import noalias.load.GoPackage;
import noalias.load.disk.Disk;
import noalias.load.header.NamingRules;
import noalias.source.Needle;
import noalias.source.SourceText;

/**
 * A selected package that has test files, and perhaps no others.
 *
 * @param importPath outside a module, its directory
 */
record TestPackage(String importPath, Build build, boolean mayHaveBenchmarks) {
  private static final Needle BENCHMARK = new Needle("func Benchmark");

  /** The packages that agree in this can go to one go command. */
  record Build(Path directory, BuildContext context, boolean inModule) {}

  /** Takes every selected file, the tests and the excluded ones too. */
  static List<TestPackage> of(List<ConfiguredFile> files) throws IOException {
    Map<Path, List<ConfiguredFile>> byDirectory =
        files.stream()
            .collect(
                Collectors.groupingBy(
                    each -> Disk.parent(each.path()), LinkedHashMap::new, Collectors.toList()));
    List<TestPackage> packages = new ArrayList<>();
    for (List<ConfiguredFile> inDirectory : byDirectory.values()) {
      boolean tests = false;
      boolean benchmarks = false;
      GoFile first = inDirectory.get(0).file();
      GoPackage goPackage = first.goPackage();
      for (Path file : Disk.list(goPackage.directory()).files()) {
        if (NamingRules.isGoFile(Disk.name(file)) && NamingRules.isTest(Disk.name(file))) {
          tests = true;
          benchmarks |= BENCHMARK.occursIn(new SourceText(file, Disk.read(file)));
        }
      }
      // An excluded package is not measured, but its tests still guard the others' fixes.
      benchmarks &=
          inDirectory.stream().anyMatch(each -> !each.configuration().excludes(each.path()));
      Path root = Objects.requireNonNullElse(goPackage.buildDirectory(), goPackage.directory());
      if (tests) {
        packages.add(
            new TestPackage(
                testedPath(goPackage),
                new Build(root, first.context(), goPackage.buildDirectory() != null),
                benchmarks));
      }
    }
    return packages;
  }

  /** That of a directory's package, even if this is its external tests. */
  static String testedPath(GoPackage goPackage) {
    if (goPackage.buildDirectory() == null) {
      return goPackage.directory().toString();
    }
    String path = goPackage.importPath();
    boolean external = path.endsWith("_test") && goPackage.name().endsWith("_test");
    return external ? path.substring(0, path.length() - "_test".length()) : path;
  }

  static Map<Build, List<TestPackage>> byBuild(List<TestPackage> packages) {
    return packages.stream()
        .collect(
            Collectors.groupingBy(TestPackage::build, LinkedHashMap::new, Collectors.toList()));
  }
}

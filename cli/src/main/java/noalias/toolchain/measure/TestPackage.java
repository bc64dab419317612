package noalias.toolchain.measure;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import noalias.check.snapshot.ConfiguredFile;
import noalias.load.BuildContext;
import noalias.load.GoFile;
import noalias.load.disk.Disk;
import noalias.load.header.NamingRules;
import noalias.source.Needle;
import noalias.source.SourceText;

/** A selected package that has test files. */
record TestPackage(
    String importPath, Path directory, BuildContext context, boolean mayHaveBenchmarks) {
  private static final Needle BENCHMARK = new Needle("func Benchmark");

  static List<TestPackage> of(List<ConfiguredFile> subjects) throws IOException {
    Map<Path, GoFile> byDirectory = new LinkedHashMap<>();
    for (ConfiguredFile subject : subjects) {
      byDirectory.putIfAbsent(subject.file().goPackage().directory(), subject.file());
    }
    List<TestPackage> suites = new ArrayList<>();
    for (Map.Entry<Path, GoFile> each : byDirectory.entrySet()) {
      boolean tests = false;
      boolean benchmarks = false;
      for (Path file : Disk.list(each.getKey())) {
        if (NamingRules.isGoFile(Disk.name(file)) && NamingRules.isTest(Disk.name(file))) {
          tests = true;
          benchmarks |= BENCHMARK.occursIn(new SourceText(file, Disk.read(file)));
        }
      }
      GoFile file = each.getValue();
      if (tests) {
        suites.add(
            new TestPackage(
                file.goPackage().importPath(), each.getKey(), file.context(), benchmarks));
      }
    }
    return suites;
  }
}

package noalias.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import noalias.check.snapshot.ConfiguredFile;
import noalias.load.disk.Disk;
import noalias.profile.match.ArraySample;
import noalias.profile.match.Hotspot;
import noalias.profile.match.Hotspots;
import noalias.profile.pprof.PprofFunction;
import noalias.report.census.ByteCensus;
import noalias.report.census.ProfileBytes;
import noalias.terminal.Progress;
import org.jspecify.annotations.Nullable;

/**
 * Takes the census in bytes. A toolchain changes the whole program, so it adds two things to the
 * selection: the libraries that append, and the tests, into whose benchmarks code is inlined.
 */
public final class ByteCensusRun {
  private ByteCensusRun() {}

  /** Null without a profile. */
  public static @Nullable ByteCensus of(Pass selection, Inputs inputs, Progress progress) {
    Hotspots selected = selection.hotspots();
    if (selected == null) {
      return null;
    }
    Set<Path> paths = libraryFiles(selected);
    for (ConfiguredFile subject : selection.snapshot().subjects()) {
      paths.add(Disk.parent(subject.path()));
    }
    Pass program = inputs.selectWhole(paths);
    Map<Path, List<Hotspot>> byFile = new HashMap<>();
    for (Hotspot hotspot : Objects.requireNonNull(program.hotspots()).ranked()) {
      Path file = hotspot.place().body().text().path();
      byFile.computeIfAbsent(file, unused -> new ArrayList<>()).add(hotspot);
    }
    List<ConfiguredFile> subjects = new ArrayList<>(program.snapshot().subjects());
    subjects.removeIf(subject -> !byFile.containsKey(subject.path()));
    program.narrowTo(subjects);

    ByteCensus census = new ByteCensus(selected.totalBytes());
    program.analyze(
        progress,
        (subject, analysis) ->
            Map.entry(
                subject.file().goPackage().importPath(),
                ProfileBytes.of(analysis, byFile.getOrDefault(subject.path(), List.of()))),
        weighed -> census.add(weighed.getKey(), weighed.getValue()));
    selection.failLike(program);
    return census;
  }

  /**
   * Leaves out those of builders and buffers, whose histograms show only at the calls that fill
   * them.
   */
  private static Set<Path> libraryFiles(Hotspots hotspots) {
    Set<String> containers = new HashSet<>();
    for (Hotspot hotspot : hotspots.ranked()) {
      for (ArraySample arrays : hotspot.arraySamples()) {
        if (arrays.growing().container() != null) {
          PprofFunction leaf = arrays.sample().leaf().pprofFunction();
          containers.add(leaf.packagePath() + "/" + leaf.fileName());
        }
      }
    }
    Set<Path> files = new LinkedHashSet<>(hotspots.libraryFiles());
    files.removeIf(file -> containers.stream().anyMatch(file::endsWith));
    return files;
  }
}

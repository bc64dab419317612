package noalias.check.snapshot;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import noalias.analysis.Analyzer;
import noalias.config.Configuration;
import noalias.config.Key;
import noalias.config.Layer;
import noalias.config.Problem;
import noalias.config.ProblemException;
import noalias.load.GoFile;
import noalias.load.disk.Disk;
import noalias.profile.match.Hotspots;
import noalias.profile.match.LineMapping;
import noalias.profile.match.SourceIndex;
import noalias.profile.pprof.HeapProfile;
import noalias.profile.pprof.ProfileException;
import org.jspecify.annotations.Nullable;

/** The heap profiles of a run, which are read once and joined to each of its snapshots. */
public final class Profiles {
  private final Map<Path, HeapProfile> byFile;

  public Profiles(Map<Path, HeapProfile> byFile) {
    this.byFile = byFile;
  }

  /** Null if the configuration names none. Throws {@link ProblemException} for an unfit file. */
  public static @Nullable Profiles of(Configuration configuration) {
    Map<Path, HeapProfile> byFile = new LinkedHashMap<>();
    for (Path file : filesOf(configuration)) {
      byFile.computeIfAbsent(file, Profiles::read);
    }
    return byFile.isEmpty() ? null : new Profiles(byFile);
  }

  public static List<Path> filesOf(Configuration configuration) {
    Layer layer = configuration.layerOf(Key.PROFILE);
    if (layer == null) {
      return List.of();
    }
    List<Path> files = new ArrayList<>();
    for (String name : configuration.words(Key.PROFILE)) {
      try {
        if (!name.isEmpty()) {
          files.add(layer.directory().resolve(name).normalize());
        }
      } catch (InvalidPathException e) {
        throw new ProblemException("the profile " + name + " is not a valid path");
      }
    }
    return files;
  }

  private static HeapProfile read(Path file) {
    try {
      return HeapProfile.read(file);
    } catch (IOException e) {
      throw new ProblemException(Problem.in(file, "cannot read the profile: " + Disk.reason(e)));
    } catch (ProfileException e) {
      throw new ProblemException(Problem.in(file, "cannot use the profile: " + e.getMessage()));
    }
  }

  /**
   * Call it on a thread of {@link Workers}.
   *
   * @param strict whether a profile of another program is a {@link ProblemException}
   */
  public Hotspots join(List<ConfiguredFile> subjects, boolean strict) {
    Map<GoFile, Analyzer> files = new LinkedHashMap<>();
    for (ConfiguredFile subject : subjects) {
      files.put(subject.file(), subject.analyzer());
    }
    SourceIndex sourceIndex = new SourceIndex(files);
    List<LineMapping> placements = new ArrayList<>();
    for (Map.Entry<Path, HeapProfile> profile : byFile.entrySet()) {
      LineMapping placement = new LineMapping(sourceIndex, profile.getValue());
      if (strict && !subjects.isEmpty() && !placement.isOfThisProgram()) {
        throw new ProblemException(
            Problem.in(
                profile.getKey(),
                "cannot use the profile: it is of another program, or of code that has changed too"
                    + " much; its functions are not those of the selected packages"));
      }
      placements.add(placement);
    }
    return new Hotspots(sourceIndex, placements);
  }
}

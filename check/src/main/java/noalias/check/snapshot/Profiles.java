package noalias.check.snapshot;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import noalias.analysis.Analyzer;
import noalias.config.Configuration;
import noalias.config.Key;
import noalias.config.Problem;
import noalias.config.ProblemException;
import noalias.load.GoFile;
import noalias.profile.match.Hotspots;
import noalias.profile.match.LineMapping;
import noalias.profile.match.SourceIndex;
import noalias.profile.pprof.HeapProfile;
import noalias.profile.pprof.ProfileException;
import noalias.profile.pprof.Units;
import org.jspecify.annotations.Nullable;

/** The heap profiles of a run, which are read once and joined to each of its snapshots. */
public final class Profiles {
  /** Two runs of one program differ by a little, and one may well be the other's base. */
  private static final double MOST_MISSING_FROM_BASE = 0.01;

  private final Map<ProfileFile, HeapProfile> byFile = new LinkedHashMap<>();
  private final List<Problem> notices = new ArrayList<>();

  /** Whether they are known to be of the code as it is. */
  private final boolean fresh;

  private Profiles(boolean fresh) {
    this.fresh = fresh;
  }

  /** Those that were just recorded from the selected packages, each in a process of its own. */
  public static Profiles recorded(Map<Path, HeapProfile> byPath) {
    Profiles profiles = new Profiles(true);
    byPath.forEach((path, profile) -> profiles.byFile.put(new ProfileFile(path), profile));
    return profiles;
  }

  /**
   * Null if the configuration names none. Throws {@link ProblemException} for an unfit file.
   *
   * @param stdin what the name "-" stands for; null if it is taken by something else
   */
  public static @Nullable Profiles of(Configuration configuration, @Nullable InputStream stdin) {
    List<ProfileFile> files = ProfileFile.of(configuration, Key.PROFILE);
    List<ProfileFile> bases = basesOf(configuration);
    if (!bases.isEmpty() && bases.size() != files.size()) {
      throw new ProblemException("give one --profile for each --base, in the same order");
    }
    Profiles profiles = new Profiles(false);
    for (int i = 0; i < files.size(); i++) {
      ProfileFile file = files.get(i);
      HeapProfile profile = file.read(stdin);
      if (!bases.isEmpty()) {
        HeapProfile base = bases.get(i).read(files.contains(ProfileFile.STDIN) ? null : stdin);
        profile = profiles.since(bases.get(i), base, file, profile);
      }
      profiles.add(file, profile);
    }
    return files.isEmpty() ? null : profiles;
  }

  /** Those that {@link #of} reads. */
  public static List<Path> filesOf(Configuration configuration) {
    return Stream.concat(
            ProfileFile.of(configuration, Key.PROFILE).stream(), basesOf(configuration).stream())
        .map(ProfileFile::path)
        .filter(Objects::nonNull)
        .toList();
  }

  /**
   * A configured base is not that of a profile which a flag puts in place of the configured one.
   */
  private static List<ProfileFile> basesOf(Configuration configuration) {
    return configuration.isSetWithOrAfter(Key.BASE, Key.PROFILE)
        ? ProfileFile.of(configuration, Key.BASE)
        : List.of();
  }

  private HeapProfile since(
      ProfileFile baseFile, HeapProfile base, ProfileFile file, HeapProfile profile) {
    HeapProfile rest = profile.minus(base);
    if (rest.samples().isEmpty() || profile.bytes() <= base.bytes()) {
      throw file.unfit(
          "it has no more bytes than "
              + baseFile
              + "; --base takes an earlier profile of the same process");
    }
    long missing = profile.lacks(base);
    if (missing > MOST_MISSING_FROM_BASE * base.bytes()) {
      notices.add(
          file.problem(
              "it lacks "
                  + Units.bytes(missing)
                  + " that "
                  + baseFile
                  + " has, so they are not of one process, and their difference may mislead"));
    }
    return rest;
  }

  /** A heap profile counts from the start of its process, so only its last snapshot is added. */
  private void add(ProfileFile file, HeapProfile profile) {
    for (Map.Entry<ProfileFile, HeapProfile> other : new LinkedHashMap<>(byFile).entrySet()) {
      if (other.getValue().continues(profile)) {
        leaveOut(file, other.getKey());
        return;
      } else if (profile.continues(other.getValue())) {
        byFile.remove(other.getKey());
        leaveOut(other.getKey(), file);
      }
    }
    byFile.put(file, profile);
    try {
      HeapProfile.requireSummable(
          byFile.values().stream().flatMap(each -> each.samples().stream()).toList());
    } catch (ProfileException e) {
      throw file.unfit(String.valueOf(e.getMessage()));
    }
  }

  private void leaveOut(ProfileFile earlier, ProfileFile later) {
    notices.add(
        earlier.problem(
            "left out, since the later "
                + later
                + " already counts all of it; to see what was allocated between them, pass it as --base"));
  }

  /** What the user should know of how they were combined. */
  public List<Problem> notices() {
    return notices;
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
    List<LineMapping> mappings = new ArrayList<>();
    for (Map.Entry<ProfileFile, HeapProfile> profile : byFile.entrySet()) {
      LineMapping mapping = new LineMapping(sourceIndex, profile.getValue());
      if (strict && !fresh && !subjects.isEmpty() && !mapping.isOfThisProgram()) {
        throw profile
            .getKey()
            .unfit(
                "it is of another program, or of code that has changed too much; its functions are"
                    + " not those of the selected packages");
      }
      mappings.add(mapping);
    }
    return new Hotspots(sourceIndex, mappings);
  }
}

package noalias.run;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import noalias.check.snapshot.ConfiguredFile;
import noalias.check.snapshot.ParallelAnalysis;
import noalias.check.snapshot.Profiles;
import noalias.check.snapshot.ProgressListener;
import noalias.check.snapshot.Snapshot;
import noalias.command.ExitStatus;
import noalias.command.Invocation;
import noalias.config.Problem;
import noalias.profile.match.Hotspots;
import noalias.report.FileNames;
import noalias.report.ProfileSummary;
import noalias.report.census.Census;
import noalias.report.census.SiteCounts;
import noalias.site.FileSites;
import noalias.site.Site;
import noalias.terminal.Printable;
import noalias.terminal.Progress;
import org.jspecify.annotations.Nullable;

/** One pass over a snapshot, as a terminal sees it: progress, and then what went wrong. */
public final class Pass {
  private final Snapshot snapshot;
  private final Invocation invocation;
  private final Set<Problem> problems;
  private final Supplier<@Nullable Profiles> profiles;
  private final boolean chosen;
  private @Nullable Hotspots hotspots;
  private List<Problem> profileNotices = List.of();
  private List<ConfiguredFile> subjects;

  /** {@code chosen} tells whether the user chose the files, so that a profile must be of them. */
  Pass(
      Snapshot snapshot,
      Supplier<@Nullable Profiles> profiles,
      boolean chosen,
      Invocation invocation) {
    this.profiles = profiles;
    this.chosen = chosen;
    this.snapshot = snapshot;
    this.invocation = invocation;
    this.subjects = snapshot.subjects();
    this.problems = new LinkedHashSet<>(snapshot.problems());
  }

  public Snapshot snapshot() {
    return snapshot;
  }

  /** What the profiles show of these files; null if there is none. The first call reads them. */
  public @Nullable Hotspots hotspots() {
    Profiles given = hotspots == null ? profiles.get() : null;
    if (given != null) {
      hotspots = given.join(snapshot.subjects(), chosen);
      profileNotices = given.notices();
    }
    return hotspots;
  }

  /** Analyses every file: see {@link ParallelAnalysis}. */
  public <T> void analyze(
      Progress progress, BiFunction<ConfiguredFile, FileSites, T> digest, Consumer<T> consumer) {
    try (progress) {
      new ParallelAnalysis<T>() {
        @Override
        protected T digest(ConfiguredFile subject, FileSites analysis) {
          return digest.apply(subject, analysis);
        }

        @Override
        protected void accept(T result) {
          consumer.accept(result);
        }
      }.run(subjects, monitor(progress));
    }
  }

  /** Counts the appends and defers. */
  public Census census() {
    Census census = new Census();
    analyze(
        new Progress(invocation.err(), true),
        (subject, analysis) -> {
          SiteCounts counts = new SiteCounts();
          for (Site site : analysis.sites()) {
            counts.add(site);
          }
          return Map.entry(subject.file().goPackage().importPath(), counts);
        },
        counted -> census.add(counted.getKey(), counted.getValue()));
    return census;
  }

  /** Leaves the snapshot's other files out of what follows. */
  void narrowTo(List<ConfiguredFile> some) {
    subjects = some;
  }

  /** Records something that could not be done, which makes the exit status 2. */
  public void fail(String message) {
    problems.add(Problem.of(message));
  }

  /** Takes over what another pass could not do. */
  void failLike(Pass other) {
    problems.addAll(other.problems);
  }

  /** Says what there is to say on stderr, after the results, and returns the status so far. */
  public int finish() {
    invocation.out().flush();
    for (String notice : snapshot.notices()) {
      invocation.say(notice);
    }
    FileNames names = new FileNames(invocation.workingDirectory());
    if (hotspots != null && chosen) {
      profileNotices.forEach(notice -> invocation.say(notice.describe(names::of)));
      ProfileSummary.closingLines(hotspots, snapshot.selectedPackages()).forEach(invocation::say);
    }
    for (Problem problem : problems) {
      String said = problem.describe(names::of);
      if (problem.line() == 0) {
        invocation.say(said);
      } else {
        // Editors look for a position at the start of the line.
        invocation.err().paragraph(Printable.of(said), 2);
      }
    }
    return problems.isEmpty() ? ExitStatus.OK : ExitStatus.ERROR;
  }

  ProgressListener monitor(Progress progress) {
    return new ProgressListener() {
      @Override
      public boolean advance(int started, int total) {
        progress.update(started, total);
        return invocation.out().failure() == null;
      }

      @Override
      public void failed(Problem problem) {
        problems.add(problem);
      }
    };
  }
}

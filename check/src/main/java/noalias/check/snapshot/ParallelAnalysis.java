package noalias.check.snapshot;

import java.util.ArrayList;
import java.util.List;
import noalias.analysis.Crash;
import noalias.config.Problem;
import noalias.load.disk.DiskLog;
import noalias.site.FileSites;

/** Analyses files on every core, and hands over what is made of them in the files' order. */
public abstract class ParallelAnalysis<T> {
  /** One huge file may exhaust the heap; when several do, it is the tree that does not fit. */
  private static final int MOST_OUT_OF_MEMORY = 3;

  /** Runs on any thread. It may leave out the sites that the output does not need. */
  protected FileSites analyze(ConfiguredFile subject) {
    return subject.analyze();
  }

  /** Runs beside the analysis, on any thread, and keeps what the output needs of it. */
  protected abstract T digest(ConfiguredFile subject, FileSites analysis);

  /** Runs on the thread that called {@link #run}. */
  protected abstract void accept(T digest);

  /** Call it on a thread of {@link Workers}. */
  public final void run(List<ConfiguredFile> subjects, ProgressListener monitor) {
    new Work(subjects, monitor).complete();
  }

  private record Digested<T>(T value, List<Problem> problems) {}

  private final class Work extends OrderedWork<ConfiguredFile, Digested<T>> {
    private final int total;
    private final ProgressListener monitor;
    private int outOfMemory;

    Work(List<ConfiguredFile> subjects, ProgressListener monitor) {
      super(subjects);
      this.total = subjects.size();
      this.monitor = monitor;
    }

    @Override
    Digested<T> compute(ConfiguredFile subject) {
      FileSites analysis = analyze(subject);
      // First, since a verdict that it asks for may fail.
      T value = digest(subject, analysis);
      List<Problem> problems = new ArrayList<>();
      for (FileSites.Failure failure : analysis.failures()) {
        problems.add(Problem.at(analysis.source().text(), failure.offset(), failure.message()));
      }
      return new Digested<>(value, problems);
    }

    @Override
    void accept(Digested<T> result) {
      for (Problem problem : result.problems()) {
        monitor.failed(problem);
      }
      ParallelAnalysis.this.accept(result.value());
    }

    @Override
    void crashed(ConfiguredFile subject, Throwable crash) {
      DiskLog.spoil();
      monitor.failed(Problem.in(subject.path(), Crash.describe(crash)));
      if (crash instanceof OutOfMemoryError && ++outOfMemory == MOST_OUT_OF_MEMORY) {
        monitor.failed(Problem.of("the files after that one were not checked"));
      }
    }

    @Override
    boolean advance(int started) {
      return monitor.advance(started, total) && outOfMemory < MOST_OUT_OF_MEMORY;
    }
  }
}

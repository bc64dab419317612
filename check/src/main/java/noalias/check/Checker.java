package noalias.check;

import java.util.List;
import noalias.directive.MustFreeMarks;
import noalias.finding.Extent;
import noalias.site.FileSites;
import noalias.snapshot.Monitor;
import noalias.snapshot.Subject;
import noalias.snapshot.Sweep;
import org.jspecify.annotations.Nullable;

/** Checks files: runs the rules, and applies configuration and suppression to what they find. */
public final class Checker {
  private final History history;
  private final @Nullable HotFindings hot;

  public Checker(History history) {
    this(history, null);
  }

  /** With findings from profiles, it leaves out the cold ones, and puts the worst first. */
  public Checker(History history, @Nullable HotFindings hot) {
    this.history = history;
    this.hot = hot;
  }

  /** With {@code fix}, the outcome also has the fixed texts. Nothing is written. */
  public Outcome check(List<Subject> subjects, boolean fix, Monitor monitor) {
    Outcome total = new Outcome();
    new Sweep<Outcome>() {
      @Override
      protected FileSites analyze(Subject subject) {
        return Checker.this.analyze(subject);
      }

      @Override
      protected Outcome digest(Subject subject, FileSites analysis) {
        return new Outcome(open(subject, analysis), fix);
      }

      @Override
      protected void accept(Outcome outcome) {
        total.add(outcome);
      }
    }.run(subjects, monitor);
    if (hot != null) {
      total.rank(fix);
    }
    return total;
  }

  /** Checks one file, and keeps its analysis so that fixes can be asked for later. */
  public FileCheck open(Subject subject) {
    return open(subject, analyze(subject));
  }

  /** What {@link #check} would fix for that file alone. A hot finding's fix may be in another. */
  public List<FixedFile> fixAll(FileCheck check) {
    Outcome outcome = new Outcome(check, true);
    outcome.rank(true);
    return outcome.fixedFiles();
  }

  private FileSites analyze(Subject subject) {
    boolean everySite =
        subject.configuration().rules().uses(Extent.EVERY)
            || MustFreeMarks.mayBeIn(subject.source().text());
    // With a profile, no slice needs its verdict only because it grows.
    return everySite || hot == null
        ? subject.analyze(everySite)
        : subject.analyzer().analyze(subject.file(), (text, sketch) -> false);
  }

  private FileCheck open(Subject subject, FileSites analysis) {
    return new FileCheck(subject, analysis, history.newCode(subject.configuration()), hot);
  }
}

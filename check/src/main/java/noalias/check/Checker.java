package noalias.check;

import java.util.ArrayList;
import java.util.List;
import noalias.directive.MustFreeMarks;
import noalias.finding.Extent;
import noalias.finding.Finding;
import noalias.finding.RuleOptions;
import noalias.finding.Survey;
import noalias.rules.Rules;
import noalias.site.FileSites;
import noalias.site.Screen;
import noalias.snapshot.Monitor;
import noalias.snapshot.Subject;
import noalias.snapshot.Sweep;
import noalias.syntax.SourceFile;
import org.jspecify.annotations.Nullable;

/** Checks files: runs the rules, and applies configuration and suppression to what they find. */
public final class Checker {
  private final History history;
  private final @Nullable HotFindings hot;
  private final boolean showsCauses;

  public Checker(History history) {
    this(history, null);
  }

  /** With findings from profiles, it leaves out the cold ones, and puts the worst first. */
  public Checker(History history, @Nullable HotFindings hot) {
    this(history, hot, true);
  }

  /**
   * Unless the caller {@code showsCauses}, a finding that does not name its causes may lack them.
   */
  public Checker(History history, @Nullable HotFindings hot, boolean showsCauses) {
    this.history = history;
    this.hot = hot;
    this.showsCauses = showsCauses;
  }

  /** With {@code fix}, the outcome also has the fixed texts. Nothing is written. */
  public Outcome check(List<Subject> subjects, boolean fix, Monitor monitor) {
    Outcome total = new Outcome();
    new Sweep<Outcome>() {
      @Override
      protected FileSites analyze(Subject subject) {
        return subject.analyzer().analyze(subject.file(), screenOf(subject));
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

  /**
   * Checks one file, and keeps its analysis so that fixes can be asked for later. It passes over
   * what is known to be {@code quiet}, and adds what it finds to be. {@code checkpoint} runs after
   * each declaration, and may throw to give up.
   */
  public FileCheck open(Subject subject, QuietDeclarations quiet, Runnable checkpoint) {
    SourceFile source = subject.source();
    RuleOptions options = optionsOf(subject);
    MustFreeMarks marks = new MustFreeMarks(source);
    List<Finding> found = new ArrayList<>();
    FileSites analysis =
        subject
            .analyzer()
            .analyze(
                subject.file(),
                screenOf(subject),
                quiet.turnTo(source, marks),
                (outline, sites) -> {
                  List<Finding> own =
                      sites == null
                          ? List.of()
                          : Rules.check(new Survey(source, sites, options, marks).inspections());
                  found.addAll(own);
                  quiet.checked(subject, outline, own.isEmpty() && !marks.touch(outline));
                  checkpoint.run();
                });
    // An error inside a body takes the fixes away, which changes how a finding is put.
    boolean brokeLate = source.error() == null && analysis.source().error() != null;
    return brokeLate ? open(subject, analysis) : open(subject, analysis, options, found);
  }

  /** What {@link #check} would fix for that file alone. A hot finding's fix may be in another. */
  public List<FixedFile> fixAll(FileCheck check) {
    Outcome outcome = new Outcome(check, true);
    outcome.rank(true);
    return outcome.fixedFiles();
  }

  private @Nullable Screen screenOf(Subject subject) {
    boolean everySite =
        subject.configuration().rules().uses(Extent.EVERY)
            || MustFreeMarks.mayBeIn(subject.source().text());
    if (everySite) {
      return null;
    }
    // With a profile, no slice needs its verdict only because it grows.
    return hot != null
        ? (text, sketch, types) -> Screen.Need.NOTHING
        : new FileScreen(showsCauses || history.newCode(subject.configuration()) != null);
  }

  private FileCheck open(Subject subject, FileSites analysis) {
    RuleOptions options = optionsOf(subject);
    return open(subject, analysis, options, Rules.check(analysis, options));
  }

  private FileCheck open(
      Subject subject, FileSites analysis, RuleOptions options, List<Finding> found) {
    return new FileCheck(
        subject, analysis, options, found, history.newCode(subject.configuration()), hot);
  }

  private RuleOptions optionsOf(Subject subject) {
    return hot == null ? subject.ruleOptions() : HotFindings.narrowed(subject.ruleOptions());
  }
}

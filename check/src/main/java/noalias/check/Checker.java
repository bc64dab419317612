package noalias.check;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import noalias.check.snapshot.ConfiguredFile;
import noalias.check.snapshot.ParallelAnalysis;
import noalias.check.snapshot.ProgressListener;
import noalias.finding.DeclarationContext;
import noalias.finding.Finding;
import noalias.finding.RuleOptions;
import noalias.query.directive.MustFreeMarks;
import noalias.rules.Rules;
import noalias.site.FileSites;
import noalias.syntax.SourceFile;
import org.jspecify.annotations.Nullable;

/** Checks files: runs the rules, and applies configuration and suppression to what they find. */
public final class Checker {
  private final VersionControl history;
  private final @Nullable HotFindings hot;
  private final boolean withCauses;

  public Checker(VersionControl history) {
    this(history, null);
  }

  /** With findings from profiles, it leaves out the cold ones, and puts the worst first. */
  public Checker(VersionControl history, @Nullable HotFindings hot) {
    this(history, hot, false);
  }

  /** A result's findings have their causes only if asked, since those can double a run's time. */
  public Checker(VersionControl history, @Nullable HotFindings hot, boolean withCauses) {
    this.withCauses = withCauses;
    this.history = history;
    this.hot = hot;
  }

  /** With {@code fix}, the outcome also has the fixed texts. Nothing is written. */
  public CheckResult check(List<ConfiguredFile> subjects, boolean fix, ProgressListener monitor) {
    CheckResult total = CheckResult.sum(checkEach(subjects, fix, monitor).values());
    if (hot != null) {
      total.rank(fix);
    }
    return total;
  }

  /** The result of each file by its path, in the files' order. One that crashed has none. */
  public Map<Path, CheckResult> checkEach(
      List<ConfiguredFile> subjects, boolean fix, ProgressListener monitor) {
    Map<Path, CheckResult> results = new LinkedHashMap<>();
    new ParallelAnalysis<Map.Entry<Path, CheckResult>>() {
      @Override
      protected FileSites analyze(ConfiguredFile subject) {
        return subject.analyzer().analyze(subject.file(), Rules.screen(optionsOf(subject)));
      }

      @Override
      protected Map.Entry<Path, CheckResult> digest(ConfiguredFile subject, FileSites analysis) {
        return Map.entry(subject.path(), new CheckResult(open(subject, analysis), fix, withCauses));
      }

      @Override
      protected void accept(Map.Entry<Path, CheckResult> result) {
        results.put(result.getKey(), result.getValue());
      }
    }.run(subjects, monitor);
    return results;
  }

  /**
   * Checks one file, and keeps its analysis so that fixes can be asked for later. It passes over
   * what is known to be {@code quiet}, and adds what it finds to be. {@code checkpoint} runs after
   * each declaration, and may throw to give up.
   */
  public FileCheck open(ConfiguredFile subject, QuietDeclarations quiet, Runnable checkpoint) {
    SourceFile source = subject.source();
    RuleOptions options = optionsOf(subject);
    MustFreeMarks marks = new MustFreeMarks(source);
    List<Finding> found = new ArrayList<>();
    FileSites analysis =
        subject
            .analyzer()
            .analyze(
                subject.file(),
                Rules.screen(options),
                quiet.turnTo(source, marks),
                (outline, sites, hasFailed) -> {
                  List<Finding> own =
                      sites == null
                          ? List.of()
                          : Rules.check(new DeclarationContext(source, sites, options, marks));
                  found.addAll(own);
                  quiet.checked(
                      subject,
                      outline,
                      own.isEmpty() && !hasFailed.getAsBoolean() && !marks.touch(outline));
                  checkpoint.run();
                });
    // An error inside a body takes the fixes away, which changes how a finding is put.
    boolean brokeLate = source.error() == null && analysis.source().error() != null;
    return brokeLate ? open(subject, analysis) : open(subject, analysis, options, found);
  }

  /** What {@link #check} would fix for that file alone. A hot finding's fix may be in another. */
  public List<FixedFile> fixAll(FileCheck check) {
    CheckResult outcome = new CheckResult(check, true, false);
    outcome.rank(true);
    return outcome.fixedFiles();
  }

  /** Checks a file that is already analysed. */
  public FileCheck open(ConfiguredFile subject, FileSites analysis) {
    RuleOptions options = optionsOf(subject);
    return open(subject, analysis, options, Rules.check(analysis, options));
  }

  private FileCheck open(
      ConfiguredFile subject, FileSites analysis, RuleOptions options, List<Finding> found) {
    return new FileCheck(
        subject, analysis, options, found, history.newCode(subject.configuration()), hot);
  }

  private RuleOptions optionsOf(ConfiguredFile subject) {
    return hot == null ? subject.ruleOptions() : HotFindings.narrowed(subject.ruleOptions());
  }
}

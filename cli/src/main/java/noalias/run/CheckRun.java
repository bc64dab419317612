package noalias.run;

import static noalias.terminal.Layout.count;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import noalias.cache.CachedRun;
import noalias.check.CheckResult;
import noalias.check.Checker;
import noalias.check.FixedFile;
import noalias.check.HotFindings;
import noalias.check.NewCode;
import noalias.check.VersionControl;
import noalias.check.snapshot.ConfiguredFile;
import noalias.check.snapshot.Request;
import noalias.command.ExitStatus;
import noalias.command.Invocation;
import noalias.config.Key;
import noalias.finding.Finding;
import noalias.finding.ReportScope;
import noalias.finding.RuleChoice;
import noalias.git.Baselines;
import noalias.load.disk.Disk;
import noalias.profile.match.Hotspots;
import noalias.report.ClosingLine;
import noalias.report.FileNames;
import noalias.report.Format;
import noalias.report.ProfileBreakdown;
import noalias.report.census.Census;
import noalias.terminal.Output;
import noalias.terminal.Progress;
import org.jspecify.annotations.Nullable;

/** One run of the main command, in any of its modes. */
public final class CheckRun {
  /** A fix changes a function's cost, and so perhaps what is inlined in other files. */
  private static final int MOST_ROUNDS = 5;

  private final Inputs inputs;
  private final List<String> patterns;
  private final boolean hook;
  private final boolean withCauses;
  private final Invocation invocation;
  private final Set<Path> written = new HashSet<>();
  private final Map<Path, String> unwritten = new LinkedHashMap<>();
  private int fixes;
  private @Nullable String whyIdle;
  private VersionControl history;
  private Pass pass;

  /**
   * @param hook whether the patterns are files that a git hook passes
   */
  public CheckRun(
      Inputs inputs, List<String> patterns, boolean hook, Format format, Invocation invocation) {
    this.inputs = inputs;
    this.patterns = patterns;
    this.hook = hook;
    this.withCauses = format == Format.JSON;
    this.invocation = invocation;
    select();
  }

  public CheckResult report() {
    CachedRun cache = invocation.cache();
    if (cache == null || !mayBeCached()) {
      return check(false);
    }
    List<ConfiguredFile> subjects = pass.snapshot().subjects();
    whyIdle = subjects.isEmpty() ? null : whyIdle(subjects);
    try (Progress progress = new Progress(invocation.err(), true)) {
      return cache.check(
          pass.snapshot(),
          some ->
              new Checker(history, null, withCauses)
                  .checkEach(some, false, pass.monitor(progress)));
    }
  }

  /** The cache knows nothing of stdin, profiles and git. */
  private boolean mayBeCached() {
    return !inputs.readsStdin()
        && pass.hotspots() == null
        && Stream.concat(
                Stream.of(inputs.configuration()),
                pass.snapshot().subjects().stream().map(ConfiguredFile::configuration))
            .distinct()
            .noneMatch(each -> each.isOn(Key.NO_CACHE) || each.baseline() != null);
  }

  /** The findings whose fixes are for benchmarks to try. */
  public List<Finding> trials() {
    return check(false, hotspots -> HotFindings.forTrials(hotspots, inputs.configuration()))
        .findings();
  }

  /** Null without a profile, once files are newer than it, and where only findings are wanted. */
  public @Nullable ProfileBreakdown breakdown() {
    Hotspots hotspots =
        hook || fixes > 0 || inputs.configuration().isOn(Key.QUIET) ? null : pass.hotspots();
    return hotspots == null || pass.snapshot().subjects().isEmpty()
        ? null
        : new ProfileBreakdown(hotspots, new FileNames(invocation.workingDirectory()));
  }

  public CheckResult printPatch(Output out) {
    CheckResult outcome = check(true);
    PatchPrinter.print(outcome.fixedFiles(), out, invocation);
    return outcome;
  }

  /** Files are written only between passes, so that no pass reads a half-fixed tree. */
  public CheckResult applyFixes() {
    CheckResult outcome = check(true);
    for (int round = 1; write(outcome.fixedFiles()); round++) {
      select();
      outcome = check(round < MOST_ROUNDS);
    }
    return outcome;
  }

  /** An editor replaces its buffer with the output, so that is whole even if nothing is fixed. */
  public CheckResult printFixedBuffer(Output out) {
    CheckResult outcome = check(true);
    if (!outcome.fixedFiles().isEmpty()) {
      inputs.replaceBuffer(outcome.fixedFiles().get(0).fixed().bytes());
      select();
      outcome = check(false);
    }
    out.writeBytes(inputs.buffer());
    return outcome;
  }

  public Pass pass() {
    return pass;
  }

  /** Of the files that were just checked. */
  public Census census() {
    return pass.census();
  }

  /** Says the rest on stderr, and returns the exit status. */
  public int finish(CheckResult outcome) {
    int status = finish();
    // Like Go's own tools, it is silent in a script when all is well.
    boolean reassure = status == ExitStatus.OK && invocation.err().isTerminal() && !hook;
    if (reassure || !outcome.findings().isEmpty()) {
      for (String line : ClosingLine.of(outcome)) {
        invocation.say(line);
      }
    }
    return Math.max(status, outcome.fails() ? ExitStatus.FOUND : ExitStatus.OK);
  }

  /** The same without a word on the findings, and with a status that does not hang on them. */
  public int finish() {
    for (String failure : unwritten.values()) {
      pass.fail(failure);
    }
    int status = pass.finish();
    if (whyIdle != null && fixes == 0) {
      invocation.say("nothing was checked: " + whyIdle);
    }
    if (fixes > 0) {
      invocation.say("applied " + count(fixes, "fix") + " to " + count(written.size(), "file"));
    }
    return status;
  }

  private void select() {
    history = new Baselines(invocation.workingDirectory(), invocation.environment());
    // A bad revision is an error even if no file is selected.
    history.newCode(inputs.configuration());
    pass = inputs.select(patterns, hook ? Request.Origin.HOOK : Request.Origin.USER);
  }

  private CheckResult check(boolean fix) {
    return check(fix, hotspots -> new HotFindings(hotspots, inputs.configuration(), written));
  }

  private CheckResult check(boolean fix, Function<Hotspots, HotFindings> fromProfiles) {
    invocation.stopCaching();
    List<ConfiguredFile> touched = new ArrayList<>();
    for (ConfiguredFile subject : pass.snapshot().subjects()) {
      NewCode newCode = history.newCode(subject.configuration());
      if (newCode == null || inputs.readsStdin() || newCode.touches(subject.path())) {
        touched.add(subject);
      }
    }
    pass.narrowTo(touched);
    whyIdle = pass.snapshot().subjects().isEmpty() ? null : whyIdle(touched);
    Hotspots hotspots = pass.hotspots();
    HotFindings hot = hotspots == null ? null : fromProfiles.apply(hotspots);
    try (Progress progress = new Progress(invocation.err(), true)) {
      return new Checker(history, hot, withCauses).check(touched, fix, pass.monitor(progress));
    }
  }

  private static @Nullable String whyIdle(List<ConfiguredFile> touched) {
    for (ConfiguredFile subject : touched) {
      RuleChoice rules = subject.configuration().rules();
      if (rules.uses(ReportScope.DEFAULT) || rules.uses(ReportScope.EVERY)) {
        return null;
      }
    }
    return touched.isEmpty() ? "no selected file has a new line" : "every rule is disabled";
  }

  /** Returns whether any file changed. */
  public boolean write(List<FixedFile> files) {
    int before = fixes;
    try (SourceWriter writer = new SourceWriter()) {
      for (FixedFile fixed : files) {
        Path file = fixed.original().path();
        try {
          if (!unwritten.containsKey(file)) {
            writer.replace(file, fixed.original().bytes(), fixed.fixed().bytes());
            written.add(file);
            fixes += fixed.fixes();
          }
        } catch (IOException e) {
          String name = new FileNames(invocation.workingDirectory()).of(file);
          unwritten.put(file, name + " is left as it was: " + Disk.reason(e));
        }
      }
    }
    return fixes > before;
  }
}

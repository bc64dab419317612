package noalias.cli;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import noalias.check.CheckResult;
import noalias.command.Arguments;
import noalias.command.Command;
import noalias.command.CommandException;
import noalias.command.Invocation;
import noalias.command.Option;
import noalias.config.Key;
import noalias.report.FileNames;
import noalias.report.Format;
import noalias.report.GithubReporter;
import noalias.report.GitlabReporter;
import noalias.report.JsonReporter;
import noalias.report.ProfileBreakdown;
import noalias.report.Reporter;
import noalias.report.RepositoryPaths;
import noalias.report.TerminalReporter;
import noalias.report.TextReporter;
import noalias.report.census.JobSummary;
import noalias.report.html.HtmlReporter;
import noalias.report.html.Page;
import noalias.report.sarif.SarifReporter;
import noalias.run.CheckRun;
import noalias.run.Inputs;
import noalias.terminal.Output;

/** {@code noalias} with no command: reports findings, and applies or prints their fixes. */
final class CheckCommand implements Command {
  private static final Option UNSAFE_FIXES =
      Option.toggle("--unsafe-fixes", "Also use the fixes that may change behaviour.");
  private static final Option ALL =
      Option.toggle("--all", "Report every missed append and every defer that is not open-coded.");
  private static final Option ENABLE =
      Option.valued("--enable", "RULE,...", "Report every finding of these rules, as --all does.");
  private static final Option DISABLE =
      Option.valued(
          "--disable", "RULE,...", "Report nothing of these rules; \"all\" names them all.");
  static final Option QUIET = Option.toggle("--quiet", "Report warnings only.");
  static final Option FREEING =
      Option.toggle("--freeing", "With =false, give only the advice that pays on a stock Go.");
  private static final Option NEW_FROM_REV =
      Option.valued(
          "--new-from-rev", "REV", "Report only what changes since a git revision touch.");
  private static final Option NEW_FROM_MERGE_BASE =
      Option.valued("--new-from-merge-base", "REV", "The same, since this branch left REV.");
  static final Option MIN_SHARE =
      Option.valued(
          "--min-share",
          "PERCENT",
          "With a profile, the least share of its bytes to report; 0.1 by default.");
  private static final Option FIX =
      Option.toggle("--fix", "Apply the safe fixes, then report what remains.");
  private static final Option DIFF =
      Option.toggle("--diff", "Print the fixes as a patch, and change nothing.");
  static final Option FORMAT = Destination.formats(Format.values());
  static final Option EXIT_ZERO = Option.toggle("--exit-zero", "Exit with 0 on warnings.");
  private static final Option SET_EXIT_STATUS =
      Option.toggle("--set_exit_status", "Exit with 1 on warnings, as is the default.");
  private static final Option HOOK =
      Option.toggle("--hook", "Take files from a git hook, and skip those that are not built.");
  private static final Option VERSION = Option.toggle("--version", "Print the version.");

  @Override
  public List<Option> options() {
    return Inputs.flags(
        ALL,
        ENABLE,
        DISABLE,
        QUIET,
        FREEING,
        NEW_FROM_REV,
        NEW_FROM_MERGE_BASE,
        Inputs.PROFILE,
        Inputs.BASE,
        MIN_SHARE,
        FIX,
        DIFF,
        UNSAFE_FIXES,
        FORMAT,
        Destination.JSON,
        Destination.OUTPUT,
        EXIT_ZERO,
        SET_EXIT_STATUS,
        HOOK,
        VERSION);
  }

  @Override
  public int run(Arguments arguments, Invocation invocation) throws IOException {
    if (arguments.isOn(VERSION)) {
      return new VersionCommand().run(arguments, invocation);
    }
    Format format = Destination.format(FORMAT, arguments);
    if (arguments.isOn(DIFF) && format != Format.TEXT) {
      throw new CommandException("--diff prints a patch, so it cannot have the format " + format);
    }
    Inputs inputs =
        new Inputs(
            arguments,
            invocation,
            arguments.isOn(SET_EXIT_STATUS) ? Map.of(Key.EXIT_ZERO, List.of("false")) : Map.of());
    CheckRun check =
        new CheckRun(inputs, arguments.operands(), arguments.isOn(HOOK), format, invocation);

    CheckResult outcome;
    try (Destination destination = Destination.open(arguments, invocation)) {
      Output out = destination.out();
      if (arguments.isOn(DIFF)) {
        outcome = check.printPatch(out);
      } else if (arguments.isOn(FIX) && inputs.readsStdin()) {
        outcome = check.printFixedBuffer(out);
        reporter(format, check, outcome, arguments.operands(), invocation.err(), invocation)
            .report(outcome.findings(), invocation.err());
      } else {
        outcome = arguments.isOn(FIX) ? check.applyFixes() : check.report();
        reporter(format, check, outcome, arguments.operands(), out, invocation)
            .report(outcome.findings(), out);
      }
    }
    return check.finish(outcome);
  }

  static Reporter reporter(
      Format format,
      CheckRun check,
      CheckResult outcome,
      List<String> patterns,
      Output out,
      Invocation invocation) {
    FileNames names = new FileNames(invocation.workingDirectory());
    ProfileBreakdown breakdown = check.breakdown();
    Reporter reporter =
        switch (format) {
          case JSON -> new JsonReporter(names);
          case SARIF -> new SarifReporter(names.base(), VersionCommand.version(), invocation::say);
          case GITHUB -> new GithubReporter(new RepositoryPaths(names.base()));
          case HTML -> new HtmlReporter(names, Page.subject(names.base(), patterns), breakdown);
          case GITLAB -> new GitlabReporter(new RepositoryPaths(names.base()));
          case MARKDOWN ->
              new JobSummary(new RepositoryPaths(names.base()), outcome, check.census());
          case TEXT -> out.isTerminal() ? new TerminalReporter(names) : new TextReporter(names);
        };
    if (breakdown == null || format == Format.HTML) {
      return reporter;
    }
    return (findings, to) -> {
      reporter.report(findings, to);
      if (format == Format.TEXT && to.isTerminal()) {
        breakdown.write(to);
      } else {
        // Programs read the findings, so the rest goes to stderr.
        to.flush();
        breakdown.sentences().forEach(invocation::say);
      }
    };
  }
}

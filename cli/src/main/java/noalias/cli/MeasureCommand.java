package noalias.cli;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import noalias.check.CheckResult;
import noalias.command.Arguments;
import noalias.command.Command;
import noalias.command.Invocation;
import noalias.command.Option;
import noalias.finding.Finding;
import noalias.report.FileNames;
import noalias.report.Format;
import noalias.run.CheckRun;
import noalias.run.Inputs;
import noalias.terminal.Output;
import noalias.toolchain.GoCommand;
import noalias.toolchain.measure.Comparison;
import noalias.toolchain.measure.MeasureOptions;
import noalias.toolchain.measure.Measurement;
import noalias.toolchain.measure.WorkDirectory;

/** {@code noalias measure}: the one command that runs the code that it checks. */
final class MeasureCommand implements Command {
  private static final String DEFAULT_BENCHTIME = "200ms";

  private static final Option BENCH =
      Option.valued("--bench", "REGEXP", "Run only the matching benchmarks, as go test -bench.");
  private static final Option BENCHTIME =
      Option.valued(
          "--benchtime",
          "X",
          "Run each for a time or a count, as 2s or 100x; " + DEFAULT_BENCHTIME + " by default.");
  private static final Option TIMEOUT =
      Option.valued(
          "--timeout", "TIME", "Stop a benchmark that takes longer; about 1m by default.");
  private static final Option FIX =
      Option.toggle("--fix", "Write the fixes that save memory and break no test.");

  @Override
  public String operands() {
    return "[PATTERN...] [-- TEST FLAGS]";
  }

  @Override
  public List<Option> options() {
    return Inputs.flagsWithoutStdin(
        BENCH,
        BENCHTIME,
        TIMEOUT,
        FIX,
        CheckCommand.MIN_SHARE,
        CheckCommand.QUIET,
        CheckCommand.FORMAT,
        Destination.JSON,
        Destination.OUTPUT,
        CheckCommand.EXIT_ZERO);
  }

  @Override
  public int run(Arguments arguments, Invocation invocation) throws IOException {
    Format format = Destination.format(CheckCommand.FORMAT, arguments);
    // Only after -- can an operand be a flag, and no pattern starts with a dash.
    List<String> operands = arguments.operands();
    List<String> patterns = operands.stream().takeWhile(word -> !word.startsWith("-")).toList();
    MeasureOptions options =
        MeasureOptions.of(
            Objects.requireNonNullElse(arguments.value(BENCH), "."),
            Objects.requireNonNullElse(arguments.value(BENCHTIME), DEFAULT_BENCHTIME),
            arguments.value(TIMEOUT),
            operands.subList(patterns.size(), operands.size()));
    Inputs inputs = new Inputs(arguments, invocation, Inputs.WITH_OLD_CODE);
    GoCommand.of(inputs.context(), "measure");
    CheckRun check = new CheckRun(inputs, patterns, false, format, invocation);
    if (check.pass().snapshot().subjects().isEmpty()) {
      return check.finish();
    }
    try (Destination destination = Destination.open(arguments, invocation);
        WorkDirectory workDirectory = new WorkDirectory(inputs.context())) {
      Measurement measurement =
          new Measurement(workDirectory, inputs.everyFile(patterns), options, invocation::say);
      inputs.replaceProfiles(measurement.profile());
      measurement.failures().forEach(check.pass()::fail);
      CheckResult outcome = check.report();
      Output out = destination.out();
      // With --fix, the table is the result for people, and the findings remain that for programs.
      boolean table = arguments.isOn(FIX) && (format == Format.TEXT || format == Format.MARKDOWN);
      Output forTable = table ? out : invocation.err();
      boolean columns = forTable.isTerminal() && format != Format.MARKDOWN;
      boolean fixed = arguments.isOn(FIX) && fix(measurement, check, forTable, columns, invocation);
      if (!(fixed && table)) {
        CheckCommand.reporter(format, check, outcome, patterns, out, invocation)
            .report(outcome.findings(), out);
      }
      out.flush();
      return fixed ? check.finish() : check.finish(outcome);
    }
  }

  /** Returns whether it wrote any fix. */
  private static boolean fix(
      Measurement measurement, CheckRun check, Output out, boolean columns, Invocation invocation)
      throws IOException {
    FileNames files = new FileNames(invocation.workingDirectory());
    Function<Finding, String> names =
        finding -> files.of(finding.text().path()) + ":" + finding.text().line(finding.start());
    Comparison comparison = measurement.tryFixes(check.trials(), names);
    if (comparison == null || comparison.files().isEmpty()) {
      invocation.say(
          "nothing was fixed, since "
              + (comparison == null ? "there is no fix to try" : "every fix was dropped"));
      return false;
    }
    boolean written = check.write(comparison.files());
    if (written) {
      (columns ? comparison.columns(names) : comparison.markdown(names)).forEach(out::line);
    }
    return written;
  }
}

package noalias.cli;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import noalias.check.CheckResult;
import noalias.check.snapshot.ConfiguredFile;
import noalias.command.Arguments;
import noalias.command.Command;
import noalias.command.CommandException;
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
  private static final Option FIX =
      Option.toggle("--fix", "Write the fixes with which the tests pass and B/op falls.");

  @Override
  public List<Option> options() {
    return Inputs.flagsWithoutStdin(
        BENCH,
        BENCHTIME,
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
    String benchtime = benchtime(arguments);
    Inputs inputs = new Inputs(arguments, invocation, Map.of());
    GoCommand.of(inputs.context(), "measure");
    CheckRun check = new CheckRun(inputs, arguments.operands(), false, invocation);
    List<ConfiguredFile> subjects = check.pass().snapshot().subjects();
    if (subjects.isEmpty()) {
      return check.finish();
    }
    try (Destination destination = Destination.open(arguments, invocation);
        WorkDirectory workDirectory = new WorkDirectory()) {
      String benchmarks = Objects.requireNonNullElse(arguments.value(BENCH), ".");
      Measurement measurement =
          new Measurement(workDirectory, subjects, benchmarks, benchtime, invocation::say);
      inputs.replaceProfiles(measurement.profile());
      measurement.failures().forEach(check.pass()::fail);
      CheckResult outcome = check.report();
      Output out = destination.out();
      // With --fix, the table is the result for people, and the findings remain that for programs.
      boolean table = arguments.isOn(FIX) && (format == Format.TEXT || format == Format.MARKDOWN);
      Output forTable = table ? out : invocation.err();
      boolean columns = forTable.isTerminal() && format != Format.MARKDOWN;
      boolean fixed =
          arguments.isOn(FIX) && fix(measurement, outcome, check, forTable, columns, invocation);
      if (!(fixed && table)) {
        CheckCommand.reporter(format, check, outcome, arguments.operands(), out, invocation)
            .report(outcome.findings(), out);
      }
      out.flush();
      return fixed ? check.finish() : check.finish(outcome);
    }
  }

  /** Returns whether it wrote any fix. */
  private static boolean fix(
      Measurement measurement,
      CheckResult outcome,
      CheckRun check,
      Output out,
      boolean columns,
      Invocation invocation)
      throws IOException {
    if (!measurement.failures().isEmpty()) {
      invocation.say("nothing was fixed, since not every benchmark could be measured");
      return false;
    }
    FileNames files = new FileNames(invocation.workingDirectory());
    Function<Finding, String> names =
        finding -> files.of(finding.text().path()) + ":" + finding.text().line(finding.start());
    Comparison comparison = measurement.tryFixes(outcome.findings(), names);
    if (comparison.files().isEmpty()) {
      invocation.say("nothing was fixed, since no fix lowers B/op and passes the tests");
    }
    boolean written = check.write(comparison.files());
    if (written) {
      (columns ? comparison.columns(names) : comparison.markdown(names)).forEach(out::line);
    }
    return written;
  }

  private static String benchtime(Arguments arguments) {
    String benchtime = Objects.requireNonNullElse(arguments.value(BENCHTIME), DEFAULT_BENCHTIME);
    if (!Pattern.matches("[1-9]\\d*x|([\\d.]+(ns|us|µs|ms|s|m|h))+", benchtime)) {
      throw new CommandException(
          "--benchtime takes a time or a count, as 2s or 100x, not " + benchtime);
    }
    return benchtime;
  }
}

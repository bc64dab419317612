package noalias.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import noalias.check.Checker;
import noalias.check.snapshot.ConfiguredFile;
import noalias.check.snapshot.Request;
import noalias.command.Arguments;
import noalias.command.Command;
import noalias.command.CommandException;
import noalias.command.ExitStatus;
import noalias.command.Invocation;
import noalias.command.Option;
import noalias.config.RuleCatalog;
import noalias.config.Suggestion;
import noalias.finding.Finding;
import noalias.finding.ProfileRule;
import noalias.finding.ReportScope;
import noalias.finding.Rule;
import noalias.finding.RuleChoice;
import noalias.finding.RuleOptions;
import noalias.profile.match.Hotspots;
import noalias.report.ExplanationText;
import noalias.report.FileNames;
import noalias.report.ProfileBreakdown;
import noalias.rules.Rules;
import noalias.rules.explain.Explanation;
import noalias.rules.explain.Explanations;
import noalias.run.Inputs;
import noalias.run.Pass;
import noalias.site.FileSites;
import noalias.source.SourceText;
import noalias.terminal.MarkdownPage;
import noalias.terminal.Output;
import noalias.terminal.Printable;
import noalias.terminal.Progress;
import noalias.terminal.Style.Ink;
import org.jspecify.annotations.Nullable;

/** {@code noalias explain}. With no operand it lists the rules. */
final class ExplainCommand implements Command {
  /** A column and a last colon may follow, so that a position can be pasted from a finding. */
  private static final Pattern POSITION = Pattern.compile("(?s)(.+?):(\\d{1,9})(?::\\d+)?:?");

  private static final Option UNSAFE_FIXES =
      Option.toggle("--unsafe-fixes", "Changes nothing: the fix is shown, safe or not.");

  @Override
  public String operands() {
    return "[FILE:LINE | RULE]";
  }

  @Override
  public List<Option> options() {
    return Inputs.flags(CheckCommand.FREEING, UNSAFE_FIXES, Inputs.PROFILE, Inputs.BASE);
  }

  @Override
  public int run(Arguments arguments, Invocation invocation) throws IOException {
    if (arguments.operands().isEmpty()) {
      listRules(invocation.out());
      return ExitStatus.OK;
    } else if (arguments.operands().size() > 1) {
      throw new CommandException("explain takes one FILE:LINE or one RULE");
    }
    String subject = arguments.operands().get(0);
    Matcher position = POSITION.matcher(subject);
    if (position.matches()) {
      return explain(position.group(1), Integer.parseInt(position.group(2)), arguments, invocation);
    } else if (subject.contains(".go")) {
      throw new CommandException("explain needs a line, as in main.go:12, not " + subject);
    }
    Rule rule = Rules.named(subject);
    if (rule == null) {
      throw new CommandException(Suggestion.unknown("rule", subject, RuleCatalog.ids()));
    }
    MarkdownPage.print("# " + rule.id() + "\n\n" + rule.text().page(), invocation.out());
    return ExitStatus.OK;
  }

  private static void listRules(Output out) {
    for (Rule rule : Rules.all()) {
      out.definition(out.style().paint(Ink.CODE, rule.id()), 22, rule.text().summary());
    }
  }

  private int explain(String file, int line, Arguments arguments, Invocation invocation)
      throws IOException {
    if (!file.endsWith(".go")) {
      throw new CommandException(file + " is not a .go file");
    }
    Inputs inputs = new Inputs(arguments, invocation, Inputs.WITH_GENERATED);
    Pass pass = inputs.select(List.of(file), Request.Origin.QUESTION);
    List<FileSites> analyses = new ArrayList<>();
    pass.analyze(
        new Progress(invocation.err(), false), (subject, analysis) -> analysis, analyses::add);
    if (analyses.isEmpty()) {
      pass.finish();
      return ExitStatus.ERROR;
    }
    FileSites analysis = analyses.get(0);
    FileNames names = new FileNames(invocation.workingDirectory());
    SourceText text = analysis.source().text();
    Hotspots hotspots = inputs.hotspotsAround(text.path());
    ConfiguredFile subject = pass.snapshot().subjects().get(0);
    RuleOptions options = subject.ruleOptions();
    List<Explanation> explanations = Explanations.at(analysis, line, options, hotspots != null);
    RuleOptions all = options.with(RuleChoice.of(ReportScope.EVERY), options.freeing());
    // A declaration with no append or defer is analysed only for a rule that asks for it.
    FileSites screened = subject.analyzer().analyze(subject.file(), Rules.screen(all));
    List<Finding> reported = hotFindings(hotspots, text);
    reported.addAll(new Checker(configuration -> null).open(subject, screened).findings());
    reported.removeIf(finding -> text.line(finding.start()) != line);
    List<Finding> optional = new ArrayList<>(Rules.check(screened, all));
    optional.removeIf(
        finding ->
            text.line(finding.start()) != line
                || reported.stream().anyMatch(each -> isSame(each, finding)));
    List<Finding> first =
        Explanations.untold(reported.isEmpty() ? optional : reported, explanations);
    List<Finding> last =
        reported.isEmpty() ? List.of() : Explanations.untold(optional, explanations);
    new ExplanationText(text, names, invocation.out()).write(first, explanations, hotspots, last);
    int status = pass.finish();
    if (explanations.isEmpty() && first.isEmpty() && status == ExitStatus.OK) {
      String allocated =
          hotspots == null
              ? null
              : new ProfileBreakdown(hotspots, names).sentenceOn(text.path(), line);
      if (allocated == null) {
        throw new CommandException(
            file
                + ":"
                + line
                + ": no finding, append or defer on this line"
                + nearest(analysis, line)
                + (hotspots == null ? "; a finding from a profile needs --profile here too" : ""));
      }
      invocation.out().paragraph(Printable.of(allocated) + ".");
    }
    return status;
  }

  private static List<Finding> hotFindings(@Nullable Hotspots hotspots, SourceText text) {
    List<Finding> hot = new ArrayList<>();
    if (hotspots != null) {
      for (ProfileRule rule : Rules.ofKind(ProfileRule.class)) {
        hot.addAll(rule.check(hotspots, 0, Set.of()));
      }
      hot.removeIf(finding -> !finding.text().path().equals(text.path()));
    }
    return hot;
  }

  private static boolean isSame(Finding one, Finding other) {
    return one.rule().equals(other.rule()) && one.start() == other.start();
  }

  private static String nearest(FileSites analysis, int line) {
    SourceText text = analysis.source().text();
    return analysis.sites().stream()
        .map(site -> text.line(site.offset()))
        .min(Comparator.comparingInt(other -> Math.abs(other - line)))
        .map(other -> "; the nearest append or defer is on line " + other)
        .orElse("");
  }
}

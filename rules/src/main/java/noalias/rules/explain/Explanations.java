package noalias.rules.explain;

import java.util.ArrayList;
import java.util.List;
import noalias.finding.AppendContext;
import noalias.finding.AppendRule;
import noalias.finding.DeclarationContext;
import noalias.finding.DeferContext;
import noalias.finding.DeferRule;
import noalias.finding.Finding;
import noalias.finding.ReportScope;
import noalias.finding.RuleChoice;
import noalias.finding.RuleOptions;
import noalias.finding.SiteContext;
import noalias.query.AppendedSlice;
import noalias.rules.Rules;
import noalias.site.FileSites;

/** Tells why the compiler does what it does with a site, whether or not it is reported. */
public final class Explanations {
  private Explanations() {}

  /** One explanation for each append and defer on the line, from left to right. */
  public static List<Explanation> at(FileSites file, int line, RuleOptions options) {
    return at(file, line, options, false);
  }

  /** A reader who {@code hasProfile} is not told to record one. */
  public static List<Explanation> at(
      FileSites file, int line, RuleOptions options, boolean hasProfile) {
    // What only --all reports of an append is no advice, and the verdict's paragraphs tell it.
    RuleChoice choice = RuleChoice.of(ReportScope.DEFAULT);
    for (AppendRule rule : Rules.ofKind(AppendRule.class)) {
      choice = options.isOn(rule) ? choice : choice.with(rule, ReportScope.NONE);
    }
    for (DeferRule rule : Rules.ofKind(DeferRule.class)) {
      choice = choice.with(rule, ReportScope.EVERY);
    }
    List<Explanation> explanations = new ArrayList<>();
    for (DeclarationContext declaration :
        Rules.inspect(file, options.with(choice, options.freeing()))) {
      List<SiteContext<?>> sites = declaration.sites();
      for (SiteContext<?> site : sites) {
        if (site.text().line(site.site().offset()) != line) {
          continue;
        }
        if (site instanceof AppendContext append) {
          explanations.add(
              new AppendExplanation(append, speaker(append, sites), hasProfile).tell());
        } else if (site instanceof DeferContext defer) {
          explanations.add(DeferExplanation.tell(defer.site(), Rules.check(defer)));
        }
      }
    }
    return explanations;
  }

  /** The findings that {@link #at} does not tell, such as a map's. */
  public static List<Finding> untold(List<Finding> findings, List<Explanation> told) {
    List<Finding> others = new ArrayList<>(findings);

    others.removeIf(
        finding ->
            (finding.rule() instanceof AppendRule || finding.rule() instanceof DeferRule)
                && told.stream().anyMatch(each -> each.site().offset() == finding.start()));
    return others;
  }

  /** The advice and the fix are the slice's, and go with the append that speaks for it. */
  private static AppendContext speaker(AppendContext site, List<SiteContext<?>> all) {
    AppendedSlice slice = site.slice();
    for (SiteContext<?> other : all) {
      if (slice != null
          && other instanceof AppendContext append
          && append.site().offset() == slice.first().offset()) {
        return append;
      }
    }
    return site;
  }

  static String headline(Finding finding) {
    return finding.message() + " (" + finding.rule().id() + ")";
  }

  /** Why the finding's rule matters, as one paragraph. */
  public static String background(Finding finding) {
    return finding.rule().text().opening().strip().replace('\n', ' ');
  }
}

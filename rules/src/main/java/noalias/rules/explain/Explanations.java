package noalias.rules.explain;

import java.util.ArrayList;
import java.util.List;
import noalias.finding.Finding;
import noalias.finding.ReportScope;
import noalias.finding.RuleOptions;
import noalias.finding.SiteContext;
import noalias.query.AppendedSlice;
import noalias.rules.Rules;
import noalias.site.DeferSite;
import noalias.site.FileSites;
import noalias.source.SourceText;

/** Tells why the compiler does what it does with a site, whether or not it is reported. */
public final class Explanations {
  private Explanations() {}

  /** One explanation for each append and defer on the line, from left to right. */
  public static List<Explanation> at(FileSites file, int line, RuleOptions options) {
    SourceText text = file.source().text();
    List<SiteContext> sites =
        Rules.inspect(file, RuleOptions.of(ReportScope.EVERY, options.compiler()));
    List<Explanation> explanations = new ArrayList<>();
    for (SiteContext site : sites) {
      if (text.line(site.site().offset()) == line) {
        explanations.add(
            site.site() instanceof DeferSite defer
                ? DeferExplanation.tell(defer, Rules.check(site))
                : new AppendExplanation(site, speaker(site, sites)).tell());
      }
    }
    return explanations;
  }

  /** The advice and the fix are the slice's, and go with the append that speaks for it. */
  private static SiteContext speaker(SiteContext site, List<SiteContext> all) {
    AppendedSlice slice = site.slice();
    for (SiteContext other : all) {
      if (slice != null && other.site().offset() == slice.first().offset()) {
        return other;
      }
    }
    return site;
  }

  /** A finding's message as a paragraph. */
  static String sentence(Finding finding) {
    String message = finding.message();
    return Character.toUpperCase(message.charAt(0))
        + message.substring(1)
        + ". ("
        + finding.rule().id()
        + ")";
  }
}

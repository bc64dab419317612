package noalias.explain;

import java.util.ArrayList;
import java.util.List;
import noalias.finding.Extent;
import noalias.finding.Finding;
import noalias.finding.Inspection;
import noalias.finding.RuleOptions;
import noalias.inspect.Growth;
import noalias.rules.Rules;
import noalias.site.DeferSite;
import noalias.site.FileSites;
import noalias.source.SourceText;

/** Tells why the compiler does what it does with a site, whether or not it is reported. */
public final class Stories {
  private Stories() {}

  /** One story for each append and defer on the line, from left to right. */
  public static List<Story> at(FileSites file, int line, RuleOptions options) {
    SourceText text = file.source().text();
    List<Inspection> sites = Rules.inspect(file, RuleOptions.of(Extent.EVERY, options.compiler()));
    List<Story> stories = new ArrayList<>();
    for (Inspection site : sites) {
      if (text.line(site.site().offset()) == line) {
        stories.add(
            site.site() instanceof DeferSite defer
                ? DeferStory.tell(defer, Rules.check(site))
                : new AppendStory(site, speaker(site, sites)).tell());
      }
    }
    return stories;
  }

  /** The advice and the fix are the slice's, and go with the append that speaks for it. */
  private static Inspection speaker(Inspection site, List<Inspection> all) {
    Growth slice = site.slice();
    for (Inspection other : all) {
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

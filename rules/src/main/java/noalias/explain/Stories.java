package noalias.explain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.finding.Extent;
import noalias.finding.Finding;
import noalias.finding.RuleOptions;
import noalias.inspect.Code;
import noalias.rules.Rules;
import noalias.site.AppendSite;
import noalias.site.DeclarationSites;
import noalias.site.DeferSite;
import noalias.site.FileSites;
import noalias.site.Site;
import noalias.source.SourceText;

/** Tells why the compiler does what it does with a site, whether or not it is reported. */
public final class Stories {
  private Stories() {}

  /** One story for each append and defer on the line, from left to right. */
  public static List<Story> at(FileSites file, int line, RuleOptions options) {
    SourceText text = file.source().text();
    if (line < 1 || line > text.lineCount()) {
      return List.of();
    }
    RuleOptions all = RuleOptions.of(Extent.EVERY, options.compiler());
    Map<Integer, Finding> findings = new HashMap<>();
    for (Finding finding : Rules.check(file, all, text.lineStart(line), text.lineEnd(line))) {
      findings.put(finding.start(), finding);
    }
    List<Story> stories = new ArrayList<>();
    for (DeclarationSites declaration : file.declarations()) {
      Code code = null;
      for (Site site : declaration.sites()) {
        if (text.line(site.offset()) == line) {
          code = code == null ? new Code(text, declaration) : code;
          stories.add(
              site instanceof AppendSite append
                  ? AppendStory.tell(code, append, findings)
                  : DeferStory.tell((DeferSite) site, findings.get(site.offset())));
        }
      }
    }
    return stories;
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

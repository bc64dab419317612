package noalias.lsp;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import noalias.finding.Related;
import noalias.finding.RuleOptions;
import noalias.fix.Fix;
import noalias.profile.pprof.AppendProfile;
import noalias.report.ProfileText;
import noalias.report.SiteText;
import noalias.rules.explain.Explanation;
import noalias.rules.explain.Explanations;
import noalias.site.FileSites;
import noalias.site.Site;
import noalias.source.SourceText;
import noalias.syntax.TopLevel;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Position;
import org.jspecify.annotations.Nullable;

/** What {@code explain} tells, for the {@code append} or {@code defer} under the cursor. */
final class Hovers {
  private static final Pattern CODE_OR_MARKUP =
      Pattern.compile("(`[^`\n]+`(?!`))|[\\\\`*_\\[\\]<>&~|$]");

  private Hovers() {}

  static @Nullable Hover at(OpenFile file, Position position, boolean markdown) {
    int offset = file.document().offset(position);
    for (TopLevel declaration : file.declarationsAt(offset, offset)) {
      FileSites analysis = file.everySiteOf(declaration);
      for (Site site : analysis.sites()) {
        int end = site.offset() + SiteText.word(site).length();
        if (site.offset() <= offset && offset <= end) {
          String told = String.join("\n\n", paragraphs(site, analysis, file));
          return new Hover(
              markdown
                  ? new MarkupContent(MarkupKind.MARKDOWN, escape(told))
                  : new MarkupContent(MarkupKind.PLAINTEXT, told),
              file.document().range(site.offset(), end));
        }
      }
    }
    return null;
  }

  private static List<String> paragraphs(Site site, FileSites analysis, OpenFile file) {
    SourceText text = file.text();
    RuleOptions options = file.check().subject().ruleOptions();
    List<String> paragraphs = new ArrayList<>();
    for (Explanation explanation : Explanations.at(analysis, text.line(site.offset()), options)) {
      if (explanation.site().offset() == site.offset()) {
        paragraphs.add(explanation.headline());
        for (Related mark : explanation.marks()) {
          paragraphs.add("Line " + text.line(mark.start()) + ": " + mark.label());
        }
        paragraphs.addAll(explanation.paragraphs());
        AppendProfile waste = file.wasteAt(site);
        if (waste != null) {
          ProfileText.remarks(waste)
              .forEach(remark -> paragraphs.add(remark.label() + ": " + remark.text()));
        }
        Fix fix = explanation.fix();
        if (fix != null) {
          paragraphs.add((fix.safe() ? "Fix: " : "Unsafe fix: ") + fix.title());
        }
      }
    }
    return paragraphs;
  }

  /** Quoted code stays as it is. Elsewhere nothing may turn into emphasis, a link or HTML. */
  private static String escape(String text) {
    return CODE_OR_MARKUP
        .matcher(text)
        .replaceAll(match -> match.group(1) != null ? "$0" : "\\\\$0");
  }
}

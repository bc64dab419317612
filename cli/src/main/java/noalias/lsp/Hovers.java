package noalias.lsp;

import java.util.ArrayList;
import java.util.List;
import noalias.explain.Stories;
import noalias.explain.Story;
import noalias.finding.Extent;
import noalias.finding.Related;
import noalias.finding.RuleOptions;
import noalias.patch.Fix;
import noalias.profile.Waste;
import noalias.report.SiteText;
import noalias.report.WasteWords;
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
    RuleOptions options = RuleOptions.of(Extent.EVERY, file.check().subject().compiler());
    List<String> paragraphs = new ArrayList<>();
    for (Story story : Stories.at(analysis, text.line(site.offset()), options)) {
      if (story.site().offset() == site.offset()) {
        paragraphs.add(story.headline());
        for (Related mark : story.marks()) {
          paragraphs.add("Line " + text.line(mark.start()) + ": " + mark.label());
        }
        paragraphs.addAll(story.paragraphs());
        Waste waste = file.wasteAt(site);
        if (waste != null) {
          WasteWords.remarks(waste)
              .forEach(remark -> paragraphs.add(remark.label() + ": " + remark.text()));
        }
        Fix fix = story.fix();
        if (fix != null) {
          paragraphs.add((fix.safe() ? "Fix: " : "Unsafe fix: ") + fix.title());
        }
      }
    }
    return paragraphs;
  }

  /** Go's code is full of what Markdown takes for emphasis, links and HTML. */
  private static String escape(String text) {
    return text.replaceAll("[\\\\`*_\\[\\]<>&~|$]", "\\\\$0");
  }
}

package noalias.report;

import java.util.List;
import noalias.finding.Finding;
import noalias.profile.match.Hotspots;
import noalias.profile.pprof.AppendProfile;
import noalias.rules.explain.Explanation;
import noalias.site.AppendSite;
import noalias.site.Site;
import noalias.source.SourceText;
import noalias.terminal.Excerpt.Mark;
import noalias.terminal.Layout;
import noalias.terminal.Output;
import noalias.terminal.Printable;
import noalias.terminal.Style.Ink;
import org.jspecify.annotations.Nullable;

/** What {@code explain FILE:LINE} prints. */
public record ExplanationText(SourceText text, FileNames names, Output out) {
  private static final int WIDEST_PROSE = 100;

  /**
   * Tells the explanations, and then what a profile has to say of their line.
   *
   * @param hot the findings that rest on the profile, each with its figures
   */
  public void write(
      List<Explanation> explanations, @Nullable Hotspots hotspots, List<Finding> hot) {
    String separator = "";
    for (Explanation explanation : explanations) {
      out.write(separator);
      AnnotatedSource annotatedSource = write(explanation);
      int offset = explanation.site().offset();
      if (hotspots != null
          && explanation.site() instanceof AppendSite
          && hot.stream().noneMatch(finding -> finding.start() == offset)) {
        out.line("");
        writeCold(hotspots.wasteAt(text.path(), offset), annotatedSource);
      }
      separator = "\n";
    }
    if (!hot.isEmpty()) {
      out.write(separator);
      new TerminalReporter(names).report(hot, out);
    }
  }

  private AnnotatedSource write(Explanation explanation) {
    Site site = explanation.site();
    String headline =
        names.position(text, site.offset()) + ": " + Printable.of(explanation.headline());
    out.paragraph(out.style().paint(Ink.STRONG, headline), 2);
    int end = site.offset() + SiteText.word(site).length();
    Ink ink = explanation.label().isEmpty() ? Ink.NOTE : SiteText.ink(site.verdict());
    Mark mark = new Mark(site.offset(), end, explanation.label(), ink, true);
    AnnotatedSource annotatedSource = new AnnotatedSource(text, out);
    annotatedSource.writeSource(AnnotatedSource.marks(mark, explanation.marks()));
    annotatedSource.writeFix(explanation.fix());
    for (String paragraph : explanation.paragraphs()) {
      out.line("");
      // A pipe gets whole paragraphs, which can be searched.
      int width = out.isTerminal() ? Math.min(WIDEST_PROSE, out.width()) : out.width();
      out.line(String.join("\n", Layout.wrap(Printable.of(paragraph), width)));
    }
    return annotatedSource;
  }

  private void writeCold(@Nullable AppendProfile waste, AnnotatedSource annotatedSource) {
    if (waste == null) {
      out.paragraph("The profile shows no allocation by this append.");
    }
    annotatedSource.writeProfile(waste);
  }
}

package noalias.report;

import java.util.List;
import noalias.finding.Finding;
import noalias.profile.match.Hotspots;
import noalias.profile.pprof.AppendProfile;
import noalias.rules.explain.Explanation;
import noalias.rules.explain.Explanations;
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
   * Tells the findings, then the explanations with what a profile shows of them, and last the
   * findings that the configuration leaves out.
   */
  public void write(
      List<Finding> findings,
      List<Explanation> explanations,
      @Nullable Hotspots hotspots,
      List<Finding> optional) {
    String separator = write("", findings);
    for (Explanation explanation : explanations) {
      out.write(separator);
      AnnotatedSource annotatedSource = write(explanation);
      int offset = explanation.site().offset();
      if (hotspots != null
          && explanation.site() instanceof AppendSite
          && findings.stream()
              .noneMatch(each -> each.profile() != null && each.start() == offset)) {
        out.line("");
        writeCold(hotspots.wasteAt(text.path(), offset), annotatedSource);
      }
      separator = "\n";
    }
    write(separator, optional);
  }

  /** Returns what is to separate the next part from the last. */
  private String write(String separator, List<Finding> findings) {
    String next = separator;
    for (Finding finding : findings) {
      out.write(next);
      new TerminalReporter(names).writeInFull(finding, out);
      writeProse(Explanations.background(finding));
      next = "\n";
    }
    return next;
  }

  /** A pipe gets whole paragraphs, which can be searched. */
  private void writeProse(String paragraph) {
    int width = out.isTerminal() ? Math.min(WIDEST_PROSE, out.width()) : out.width();
    out.line(String.join("\n", Layout.wrap(Printable.of(paragraph), width)));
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
      writeProse(paragraph);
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

package noalias.report;

import java.util.ArrayList;
import java.util.List;
import noalias.finding.Finding;
import noalias.finding.Related;
import noalias.fix.Edit;
import noalias.fix.Fix;
import noalias.profile.pprof.AppendProfile;
import noalias.source.SourceText;
import noalias.terminal.Chart;
import noalias.terminal.Excerpt.Mark;
import noalias.terminal.Layout;
import noalias.terminal.Output;
import noalias.terminal.Printable;
import noalias.terminal.Snippet;
import noalias.terminal.Style.Ink;
import org.jspecify.annotations.Nullable;

/** The source of one site as a person sees it: the marked lines, and what a fix would change. */
public final class AnnotatedSource {
  private static final int MOST_BLOCKERS = 8;

  private static final int MOST_SIZES = 6;

  /** New code is wrapped so that it can be read, but not without end. */
  private static final int MOST_ROWS_OF_A_LINE = 3;

  private static final int CONTINUATION = 4;

  private final SourceText text;
  private final Output out;
  private final Snippet snippet;

  AnnotatedSource(SourceText text, Output out) {
    this.text = text;
    this.out = out;
    this.snippet = new Snippet(text, out.style(), out.width());
  }

  /** The marks of a finding and of its first few blockers. */
  public static List<Mark> marks(Finding finding, Ink ink) {
    List<Related> related = finding.related();
    return marks(
        new Mark(finding.start(), finding.end(), "", ink, true),
        related.subList(0, Math.min(MOST_BLOCKERS, related.size())));
  }

  /** The marks of a site and of all that explains it. */
  static List<Mark> marks(Mark site, List<Related> related) {
    List<Mark> marks = new ArrayList<>();
    marks.add(site);
    for (Related each : related) {
      marks.add(new Mark(each.start(), each.end(), each.label(), Ink.MARGIN, false));
    }
    return marks;
  }

  /** What to say of a finding's blockers that have no mark; null if all have one. */
  public static @Nullable String unmarked(Finding finding) {
    int more = finding.related().size() - MOST_BLOCKERS;
    return more > 0 ? "noalias explain marks " + Layout.count(more, "more place") : null;
  }

  /** With the file that it edits, if that is another of the package. */
  public static String title(Fix fix) {
    SourceText other = fix.elsewhere();
    return fix.title() + (other == null ? "" : ", in " + other.path().getFileName());
  }

  void writeSource(List<Mark> marks) {
    out.line(snippet.emptyMargin());
    for (String row : snippet.rows(marks)) {
      out.line(row);
    }
    out.line(snippet.emptyMargin());
  }

  void writeRemark(Ink ink, String kind, String remark) {
    String lead = snippet.margin("", "=", Ink.MARGIN) + " " + out.style().paint(ink, kind + ":");
    out.paragraph(lead + " " + Printable.of(remark), snippet.marginWidth());
  }

  void writeProfile(@Nullable AppendProfile waste) {
    if (waste == null || !waste.isOfGrowth()) {
      return;
    }
    Chart histogram = HistogramChart.of(waste, MOST_SIZES);
    for (String line : histogram.lines(out.style(), Ink.WARNING, 0, snippet.room())) {
      out.paragraph(snippet.emptyMargin() + " " + line);
    }
    for (ProfileText.Remark remark : ProfileText.remarks(waste)) {
      writeRemark(Ink.STRONG, remark.label(), remark.text());
    }
  }

  void writeFix(@Nullable Fix fix) {
    if (fix == null || fix.edits().isEmpty()) {
      return;
    }
    writeRemark(Ink.GOOD, fix.safe() ? "fix" : "fix (unsafe)", title(fix));
    new AnnotatedSource(fix.textOr(text), out).writeDiff(fix.edits());
  }

  private void writeDiff(List<Edit> edits) {
    for (FixDiff.Row row : FixDiff.rows(text, edits)) {
      switch (row.change()) {
        case GAP -> out.line(snippet.gap());
        case KEPT -> writeRow(row, "|", Ink.FAINT, 1);
        case REMOVED -> writeRow(row, "-", Ink.REMOVED, MOST_ROWS_OF_A_LINE);
        case ADDED -> writeRow(row, "+", Ink.ADDED, MOST_ROWS_OF_A_LINE);
      }
    }
  }

  private void writeRow(FixDiff.Row row, String sign, Ink ink, int mostRows) {
    String code = Layout.cut(row.code(), mostRows * snippet.room());
    int indent = code.length() - code.stripLeading().length();
    String margin = snippet.margin(row.number(), sign, ink);
    for (String part : Layout.wrap(code, snippet.room(), indent + CONTINUATION)) {
      out.line((margin + " " + out.style().paint(ink, part)).stripTrailing());
      margin = snippet.margin("", " ", ink);
    }
  }
}

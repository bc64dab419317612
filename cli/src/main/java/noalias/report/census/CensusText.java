package noalias.report.census;

import java.util.List;
import noalias.terminal.Chart;
import noalias.terminal.Layout;
import noalias.terminal.Output;
import noalias.terminal.Style.Ink;

/** The census as tables with bars. The totals come last, where a terminal leaves them in view. */
public final class CensusText {
  private static final int LABEL = 29;
  private static final int WIDEST_NOTE = 80;

  private CensusText() {}

  public static void write(Census census, Output out) {
    List<Census.Part> parts = census.parts();
    for (int i = parts.size() - 1; i >= 0; i--) {
      write(parts.get(i).packages(), out);
      for (Table table : parts.get(i).totals()) {
        out.line("");
        write(table.chart(), out);
        for (String line : Layout.wrap(table.note(), Math.min(WIDEST_NOTE, out.width()))) {
          out.line(out.style().paint(Ink.FAINT, line));
        }
      }
      out.write(i > 0 ? "\n" : "");
    }
    if (!census.conclusion().isEmpty()) {
      out.line("");
      out.paragraph(out.style().paint(Ink.STRONG, census.conclusion()));
    }
  }

  private static void write(Chart chart, Output out) {
    // With room to spare, the tables line up.
    int label = out.width() < WIDEST_NOTE ? 0 : LABEL;
    for (String line : chart.lines(out.style(), Ink.ADDED, label, out.width())) {
      out.paragraph(line);
    }
  }
}

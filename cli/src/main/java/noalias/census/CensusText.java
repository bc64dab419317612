package noalias.census;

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
    write(census.byPackage(), out);
    for (Table table : census.summary()) {
      out.line("");
      write(table.chart(), out);
      for (String line : Layout.wrap(table.note(), Math.min(WIDEST_NOTE, out.width()))) {
        out.line(out.style().paint(Ink.FAINT, line));
      }
    }
  }

  private static void write(Chart chart, Output out) {
    for (String line : chart.lines(out.style(), Ink.ADDED, LABEL, out.width())) {
      out.paragraph(line);
    }
  }
}

package noalias.report.census;

import java.util.List;
import noalias.terminal.Chart;

/**
 * One table of the census, as every format for people shows it.
 *
 * @param note explains its words
 */
record Table(Chart chart, String note) {
  Table(String title, List<String> columns, String highlighted, List<Chart.Row> rows, String note) {
    this(new Chart(title, columns, highlighted, rows), note);
  }
}

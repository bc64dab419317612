package noalias.report.html;

import noalias.terminal.Chart;

/** A chart as a table whose last column holds the bars. */
public final class ChartHtml {
  private ChartHtml() {}

  /** {@code rowClass} is {@code item} for rows that the page's filter may hide. */
  public static void write(Chart chart, String tableClass, String rowClass, Html html) {
    html.open("div", "class", "scroll").open("table", "class", tableClass).open("thead").open("tr");
    html.element("th", chart.title());
    for (String column : chart.columns()) {
      html.element("th", column);
    }
    html.open("th", "class", "chart").element("span", chart.highlighted(), "class", "key").close();
    html.close().close().open("tbody");
    long full = chart.longestBar();
    for (Chart.Row row : chart.rows()) {
      html.newLine().open("tr", "class", rowClass).element("th", row.label(), "scope", "row");
      for (String figure : row.figures()) {
        html.element("td", figure);
      }
      html.open("td", "class", "chart").bar(row.bar(), row.highlight(), full).close().close();
    }
    html.close().close().close();
  }
}

package noalias.report.census;

import java.util.ArrayList;
import java.util.List;
import noalias.report.Markdown;
import noalias.terminal.Chart;
import noalias.terminal.Chart.Row;
import noalias.terminal.Layout;
import noalias.terminal.Output;

/** The census in GitHub's Markdown, for a job summary. */
public final class CensusMarkdown {
  /** GitHub drops a summary of more than 1 MiB. */
  private static final int MOST_PACKAGES = 2000;

  private CensusMarkdown() {}

  public static void write(Census census, Output out) {
    out.line("## noalias census\n");
    if (!census.conclusion().isEmpty()) {
      out.line(census.conclusion() + "\n");
    }
    for (Census.Part part : census.parts()) {
      write(part, out);
    }
  }

  private static void write(Census.Part part, Output out) {
    for (Table table : part.totals()) {
      writeHead(table.chart(), out);
      for (Row row : table.chart().rows()) {
        writeRow(row.label(), row.figures(), out);
      }
      out.line("\n" + table.note() + "\n");
    }

    Chart packages = part.packages();
    List<Row> rows = packages.rows();
    String summary = Layout.count(rows.size(), "package");
    if (rows.size() > MOST_PACKAGES) {
      rows = packages.heaviestFirst().rows().subList(0, MOST_PACKAGES);
      summary = "The " + MOST_PACKAGES + " heaviest of " + summary;
    }
    out.line("<details><summary>" + summary + "</summary>\n");
    writeHead(packages, out);
    for (Row row : rows) {
      writeRow(Markdown.code(row.label()), row.figures(), out);
    }
    out.line("\n</details>\n");
  }

  private static void writeHead(Chart table, Output out) {
    writeRow(table.title(), table.columns(), out);
    out.line(Markdown.rule(table.columns().size()));
  }

  private static void writeRow(String label, List<String> figures, Output out) {
    List<String> cells = new ArrayList<>(List.of(label));
    cells.addAll(figures);
    out.line(Markdown.row(cells));
  }
}

package noalias.census;

import java.io.IOException;
import java.util.List;
import noalias.report.html.ChartHtml;
import noalias.report.html.Html;
import noalias.report.html.Page;
import noalias.report.html.Page.Tile;
import noalias.site.Verdict;
import noalias.terminal.Output;

/** The census as one page: the totals, then the packages from the heaviest down. */
public final class CensusHtml {
  private CensusHtml() {}

  public static void write(Census census, String subject, Output out) throws IOException {
    Page.write("noalias census: " + subject, tiles(census), html -> writeBody(census, html), out);
  }

  private static List<Tile> tiles(Census census) {
    Tally total = census.total();
    return List.of(
        new Tile(Long.toString(total.appends()), "appends"),
        new Tile(Long.toString(total.proved()), "proved unaliased"),
        new Tile(Long.toString(total.appends(Verdict.FREED)), "freed"),
        new Tile(Long.toString(total.defers()), "defers"));
  }

  private static void writeBody(Census census, Html html) {
    for (Table table : census.summary()) {
      ChartHtml.write(table.chart(), "census", "total", html.open("section"));
      html.element("p", table.note(), "class", "hint").close().newLine();
    }
    html.open("section");
    Page.openFilter(html, "Filter by package");
    Page.closeFilter(html);
    ChartHtml.write(census.byPackage().heaviestFirst(), "census", "item", html);
    html.close();
  }
}

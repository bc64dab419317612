package noalias.report.census;

import java.io.IOException;
import java.util.List;
import noalias.profile.pprof.Units;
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
    ByteCensus bytes = census.bytes();
    if (bytes != null) {
      ByteTables tables = new ByteTables(bytes);
      ProfileBytes total = bytes.total();
      return List.of(
          new Tile(Units.bytes(bytes.profiled()), "allocated"),
          new Tile(tables.share(total.outgrown()), "outgrown"),
          new Tile(tables.share(total.saved()), "saved by freeing today"),
          new Tile(
              tables.share(total.savedIf(CompilerChange.GATE_LIFTED)),
              "with the pointer gate lifted"));
    }
    SiteCounts total = census.total();
    return List.of(
        new Tile(Long.toString(total.appends()), "appends"),
        new Tile(Long.toString(total.proved()), "proved unaliased"),
        new Tile(Long.toString(total.appends(Verdict.FREED)), "freed"),
        new Tile(Long.toString(total.defers()), "defers"));
  }

  private static void writeBody(Census census, Html html) {
    List<Census.Part> parts = census.parts();
    for (int i = 0; i < parts.size(); i++) {
      Census.Part part = parts.get(i);
      for (Table table : part.totals()) {
        ChartHtml.write(table.chart(), "census", "total", html.open("section"));
        html.element("p", table.note(), "class", "hint").close().newLine();
      }
      // Only the list of all packages, which comes last, is long enough to need a filter.
      boolean last = i == parts.size() - 1;
      html.open("section");
      if (last) {
        Page.openFilter(html, "Filter by package");
        Page.closeFilter(html);
      }
      ChartHtml.write(part.packages().heaviestFirst(), "census", last ? "item" : "total", html);
      html.close();
    }
  }
}

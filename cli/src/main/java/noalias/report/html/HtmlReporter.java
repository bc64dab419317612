package noalias.report.html;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.finding.Rule;
import noalias.profile.pprof.AppendProfile;
import noalias.profile.pprof.Units;
import noalias.report.DisplayOrder;
import noalias.report.FileNames;
import noalias.report.FindingCounts;
import noalias.report.ProfileBreakdown;
import noalias.report.Reporter;
import noalias.report.html.Page.Tile;
import noalias.terminal.Chart;
import noalias.terminal.Output;
import org.jspecify.annotations.Nullable;

/** The page of findings: in the order of a terminal, each folded to its headline but the first. */
public record HtmlReporter(FileNames names, String subject, @Nullable ProfileBreakdown breakdown)
    implements Reporter {
  private static final int MOST_LINES = 15;
  private static final int MOST_UNFOLDED = 10;

  @Override
  public void report(List<Finding> findings, Output out) throws IOException {
    List<Tile> tiles = tiles(findings);
    if (breakdown != null) {
      tiles.add(0, new Tile(Units.bytes(breakdown.hotspots().totalBytes()), "allocated"));
    }
    Page.write("noalias report: " + subject, tiles, html -> writeBody(findings, html), out);
  }

  private static List<Tile> tiles(List<Finding> findings) {
    long outgrown = 0;
    long saving = 0;
    double share = 0;
    for (Finding finding : findings) {
      AppendProfile waste = finding.profile();
      if (waste != null) {
        outgrown += waste.outgrown();
        saving += waste.saving();
        share += waste.isOfGrowth() ? waste.share() : 0;
      }
    }
    List<Tile> tiles = new ArrayList<>();
    if (outgrown > 0) {
      String label = "outgrown, " + Units.percent(share) + " of the profile";
      tiles.add(new Tile(Units.bytes(outgrown), label));
    }
    if (saving > 0) {
      tiles.add(new Tile(Units.bytes(saving), "expected saving"));
    }
    FindingCounts counts = FindingCounts.of(findings);
    tiles.add(tile(counts.warnings(), counts.warnings() == 1 ? "warning" : "warnings"));
    tiles.add(tile(counts.notes(), counts.notes() == 1 ? "note" : "notes"));
    if (counts.safeFixes() > 0) {
      tiles.add(tile(counts.safeFixes(), "with a safe fix"));
    }
    if (counts.unsafeFixes() > 0) {
      tiles.add(tile(counts.unsafeFixes(), "with an unsafe fix"));
    }
    return tiles;
  }

  private static Tile tile(int count, String label) {
    return new Tile(Integer.toString(count), label);
  }

  private void writeBody(List<Finding> findings, Html html) {
    if (findings.isEmpty()) {
      html.element(
          "p", breakdown == null ? "There is nothing to report." : "There are no findings.");
      writeBreakdown(html);
      return;
    }
    Map<String, Rule> rules = new TreeMap<>();
    long worst = 0;
    for (Finding finding : findings) {
      rules.put(finding.rule().id(), finding.rule());
      AppendProfile waste = finding.profile();
      worst = Math.max(worst, waste == null ? 0 : waste.atStake());
    }
    String hint =
        "An array is outgrown when append copies the slice to a larger one."
            + (worst > 0 ? " The costliest findings come first." : "")
            + (FindingCounts.of(findings).aboutFreeing()
                ? " Go frees outgrown arrays early only if it is built with GOEXPERIMENT=runtimefreegc;"
                    + " \"noalias go\" runs any go command that way."
                : "");
    html.element("p", hint, "class", "hint");
    Page.openFilter(html, "Filter by file, function or message");
    writeChoice("level", List.of(Level.WARNING.id(), Level.NOTE.id()), html);
    writeChoice("rule", rules.keySet(), html);
    Page.closeFilter(html);

    DisplayOrder order = DisplayOrder.of(findings, findings.size());
    FindingHtml writer = new FindingHtml(names, worst, html);
    int rank = 0;
    for (Finding finding : order.inFull()) {
      writer.write(finding, ++rank, rank <= MOST_UNFOLDED);
    }
    for (Finding finding : order.inBrief()) {
      writer.write(finding, ++rank, false);
    }
    writeBreakdown(html);
    writeRules(rules.values(), html);
  }

  private void writeBreakdown(Html html) {
    if (breakdown == null) {
      return;
    }
    ChartHtml.write(breakdown.byLine(MOST_LINES), "census lines", "total", html.open("section"));
    html.element(
        "p", "What a library allocates counts for the line that calls it.", "class", "hint");
    html.close().newLine();
    Chart kinds = breakdown.byKind();
    if (!kinds.rows().isEmpty()) {
      ChartHtml.write(kinds, "census lines", "total", html.open("section"));
      String key =
          "Growth is the arrays of append, builders and buffers. Make is the slices from make or a"
              + " literal. An object is anything else but a map or a string.";
      html.element("p", key, "class", "hint").close().newLine();
    }
  }

  private static void writeChoice(String name, Collection<String> values, Html html) {
    html.open("select", "name", name, "aria-label", name);
    html.element("option", "Every " + name, "value", "");
    for (String value : values) {
      html.element("option", value);
    }
    html.close();
  }

  private static void writeRules(Collection<Rule> rules, Html html) {
    html.open("section").element("h2", "Rules").open("dl");
    for (Rule rule : rules) {
      html.element("dt", rule.id(), "id", rule.id()).element("dd", rule.text().description());
    }
    html.close().close();
  }
}

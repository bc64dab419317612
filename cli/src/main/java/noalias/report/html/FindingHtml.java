package noalias.report.html;

import noalias.finding.Finding;
import noalias.patch.Fix;
import noalias.profile.Amounts;
import noalias.profile.Waste;
import noalias.report.Exhibit;
import noalias.report.FileNames;
import noalias.report.LadderChart;
import noalias.report.WasteWords;
import noalias.terminal.Style.Ink;

/**
 * One finding, as a headline that unfolds.
 *
 * @param worst the most bytes that any finding outgrew, which fill a headline's bar
 */
record FindingHtml(FileNames names, long worst, Html html) {
  private static final int MOST_RUNGS = 16;

  void write(Finding finding, int rank, boolean unfolded) {
    String level = finding.level().id();
    String rule = finding.rule().id();
    String state = unfolded ? "open" : "data-folded";
    html.open(
        "details", "class", "finding item", "data-level", level, "data-rule", rule, state, "");
    writeHeadline(finding, rank);
    html.open("div");
    SourceHtml.writeSource(finding.text(), Exhibit.marks(finding, Ink.WARNING), html);
    String unmarked = Exhibit.unmarked(finding);
    if (unmarked != null) {
      html.element("p", unmarked, "class", "hint");
    }
    Waste waste = finding.profile();
    if (waste != null) {
      writeProfile(waste);
    }
    Fix fix = finding.fix();
    if (fix != null && !fix.edits().isEmpty()) {
      SourceHtml.writeFix(finding.text(), fix, html);
    }
    html.close().close().newLine();
  }

  private void writeHeadline(Finding finding, int rank) {
    Waste waste = finding.profile();
    html.open("summary").open("span", "class", "where");
    if (waste != null) {
      html.element("b", rank + ".").text(" ");
    }
    html.element("b", finding.level().id(), "class", finding.level().id()).text(" ");
    html.element("code", names.position(finding.text(), finding.start())).text(" ");
    html.element("span", finding.function()).text(" ");
    html.element("a", finding.rule().id(), "class", "rule", "href", "#" + finding.rule().id());
    html.close().text(" " + finding.message());
    if (waste != null) {
      String weight =
          Amounts.bytes(waste.outgrown()) + " outgrown, " + Amounts.percent(waste.share());
      html.open("span", "class", "weight").element("span", " " + weight);
      html.bar(0, waste.outgrown(), worst).close();
    }
    html.close();
  }

  private void writeProfile(Waste waste) {
    ChartHtml.write(LadderChart.of(waste, MOST_RUNGS), "ladder", "rung", html);
    html.open("dl", "class", "remarks");
    for (WasteWords.Remark remark : WasteWords.remarks(waste)) {
      html.element("dt", remark.label()).element("dd", remark.text());
    }
    html.close();
  }
}

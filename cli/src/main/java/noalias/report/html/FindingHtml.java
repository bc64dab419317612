package noalias.report.html;

import noalias.finding.Finding;
import noalias.fix.Fix;
import noalias.profile.pprof.AppendProfile;
import noalias.profile.pprof.Units;
import noalias.report.AnnotatedSource;
import noalias.report.FileNames;
import noalias.report.HistogramChart;
import noalias.report.ProfileText;
import noalias.terminal.Style.Ink;

/**
 * One finding, as a headline that unfolds.
 *
 * @param worst the most bytes that any finding outgrew, which fill a headline's bar
 */
record FindingHtml(FileNames names, long worst, Html html) {
  private static final int MOST_SIZES = 16;

  void write(Finding finding, int rank, boolean unfolded) {
    String level = finding.level().id();
    String rule = finding.rule().id();
    String state = unfolded ? "open" : "data-folded";
    html.open(
        "details", "class", "finding item", "data-level", level, "data-rule", rule, state, "");
    writeHeadline(finding, rank);
    html.open("div");
    SourceHtml.writeSource(finding.text(), AnnotatedSource.marks(finding, Ink.WARNING), html);
    String unmarked = AnnotatedSource.unmarked(finding);
    if (unmarked != null) {
      html.element("p", unmarked, "class", "hint");
    }
    AppendProfile waste = finding.profile();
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
    AppendProfile waste = finding.profile();
    html.open("summary").open("span", "class", "where");
    if (waste != null) {
      html.element("b", rank + ".").text(" ");
    }
    html.element("b", finding.level().id(), "class", finding.level().id()).text(" ");
    html.element("code", names.position(finding.text(), finding.start())).text(" ");
    html.element("span", finding.function()).text(" ");
    html.element("a", finding.rule().id(), "class", "rule", "href", "#" + finding.rule().id());
    html.close().sentence(" " + finding.message());
    if (waste != null) {
      String what = waste.isOfGrowth() ? " outgrown, " : " allocated, ";
      String weight = Units.bytes(waste.atStake()) + what + Units.percent(waste.share());
      html.open("span", "class", "weight").element("span", " " + weight);
      html.bar(0, waste.atStake(), worst).close();
    }
    html.close();
  }

  private void writeProfile(AppendProfile waste) {
    if (!waste.isOfGrowth()) {
      return;
    }
    ChartHtml.write(HistogramChart.of(waste, MOST_SIZES), "histogram", "size", html);
    html.open("dl", "class", "remarks");
    for (ProfileText.Remark remark : ProfileText.remarks(waste)) {
      html.element("dt", remark.label()).element("dd", remark.text());
    }
    html.close();
  }
}

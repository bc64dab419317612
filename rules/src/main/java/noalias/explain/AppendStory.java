package noalias.explain;

import java.util.ArrayList;
import java.util.List;
import noalias.facts.Local;
import noalias.finding.Finding;
import noalias.finding.Inspection;
import noalias.finding.Related;
import noalias.patch.Fix;
import noalias.rules.Instances;
import noalias.rules.Miss;
import noalias.rules.Rules;
import noalias.site.AppendSite;
import noalias.site.Copy;
import noalias.site.Verdict;
import noalias.syntax.Expr;

final class AppendStory {
  private static final int MOST_COPIES = 8;

  private static final String TOOLCHAIN =
      "Freeing needs a toolchain built with GOEXPERIMENT=runtimefreegc; noalias doctor tells whether"
          + " yours is one.";

  private final Inspection inspection;
  private final AppendSite site;
  private final Inspection speaker;
  private final Miss miss;
  private final List<String> paragraphs = new ArrayList<>();

  AppendStory(Inspection inspection, Inspection speaker) {
    this.inspection = inspection;
    this.site = (AppendSite) inspection.site();
    this.speaker = speaker;
    this.miss = new Miss(inspection);
  }

  Story tell() {
    Finding own = Rules.check(inspection);
    if (own != null && own.rule().equals(Rules.FREED_WHILE_ALIASED)) {
      List<String> danger = List.of(Stories.sentence(own), TOOLCHAIN);
      return new Story(
          site, "this append frees an array that is still in use", own.related(), danger, null);
    }
    Story verdict =
        switch (site.verdict()) {
          case MISSED ->
              new Story(
                  site,
                  "outgrown arrays of " + miss.slice() + " are not freed",
                  miss.marks(),
                  miss.explanations(),
                  null);
          case FREED -> freed();
          default -> Undecided.tell(site, "append");
        };
    paragraphs.addAll(verdict.paragraphs());
    addCopies();
    Finding finding = Rules.check(speaker);
    Fix fix = finding == null ? null : finding.fix();
    if (finding != null && (fix != null || Miss.isAdvice(finding))) {
      paragraphs.add(Stories.sentence(finding));
    } else if (site.verdict() == Verdict.MISSED) {
      paragraphs.add(
          "The garbage collector still reclaims the arrays. Whether they cost much, and what would"
              + " save them, only a heap profile can tell: noalias measure makes one from benchmarks.");
    }
    if (fix != null && fix.risk() != null) {
      paragraphs.add("The fix needs --unsafe-fixes: " + fix.risk() + ".");
    }
    return new Story(site, verdict.headline(), verdict.marks(), paragraphs, fix);
  }

  private Story freed() {
    List<Related> marks = new ArrayList<>();
    Local variable = inspection.code().local(site.call().arguments().get(0));
    if (variable != null) {
      Expr.Name name = variable.declaration();
      marks.add(new Related(name.start(), name.end(), miss.slice() + " is a local variable"));
    }
    return new Story(
        site,
        "outgrown arrays of " + miss.slice() + " are freed",
        marks,
        List.of(
            "The compiler proves that nothing else holds the array, and the elements have no"
                + " pointers. So when this append outgrows an array of 16 to 32,760 bytes, it frees"
                + " it at once.",
            TOOLCHAIN,
            "To be warned when a later change undoes this, mark the append or its function with"
                + " //noalias:mustfree."),
        null);
  }

  /** Those that fare otherwise than the function's own body. */
  private void addCopies() {
    List<Copy> differing = new ArrayList<>(inspection.declaration().copies().of(site));
    differing.removeIf(
        copy -> copy.verdict() == site.verdict() || copy.verdict() == Verdict.NOT_COMPILED);
    for (Copy copy : differing.subList(0, Math.min(MOST_COPIES, differing.size()))) {
      String outcome =
          switch (copy.verdict()) {
            case FREED -> "frees";
            case MISSED -> "does not free: " + Instances.reason(inspection, copy);
            default -> "may or may not free";
          };
      paragraphs.add("The copy that is compiled " + Instances.describe(copy) + " " + outcome + ".");
    }
    if (differing.size() > MOST_COPIES) {
      paragraphs.add(
          (differing.size() - MOST_COPIES)
              + " more copies differ; noalias sites --copies lists them all.");
    }
  }
}

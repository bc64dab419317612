package noalias.rules.explain;

import java.util.ArrayList;
import java.util.List;
import noalias.finding.AppendContext;
import noalias.finding.Finding;
import noalias.finding.Related;
import noalias.fix.Fix;
import noalias.rules.CopyVerdicts;
import noalias.rules.MissMessage;
import noalias.rules.Rules;
import noalias.site.AppendSite;
import noalias.site.Copy;
import noalias.site.Verdict;
import noalias.site.facts.Local;
import noalias.syntax.Expr;
import org.jspecify.annotations.Nullable;

final class AppendExplanation {
  private static final int MOST_COPIES = 8;

  private static final String TOOLCHAIN =
      "Freeing is an experiment (runtimefreegc) that your Go does not have. To try it, put noalias"
          + " in front of a go command, as in \"noalias go test -bench .\".";

  private static final String ASK_A_PROFILE =
      " Whether they cost much, and what would save them, only a heap profile can tell: noalias"
          + " measure makes one from benchmarks.";

  private final String profileAdvice;
  private final AppendContext context;
  private final AppendSite site;
  private final AppendContext speaker;
  private final MissMessage miss;
  private final List<String> paragraphs = new ArrayList<>();

  AppendExplanation(AppendContext context, AppendContext speaker, boolean hasProfile) {
    this.profileAdvice = hasProfile ? "" : ASK_A_PROFILE;
    this.context = context;
    this.site = context.site();
    this.speaker = speaker;
    this.miss = new MissMessage(context);
  }

  Explanation tell() {
    if (!context.options().freeing() && site.verdict() != Verdict.NOT_COMPILED) {
      return withoutFreeing();
    }
    Finding own = Rules.check(context);
    if (own != null && own.rule().equals(Rules.FREED_WHILE_ALIASED)) {
      List<String> danger = withToolchain(Explanations.sentence(own));
      return new Explanation(
          site, "this append frees an array that is still in use", own.related(), danger, null);
    }
    Explanation verdict =
        switch (site.verdict()) {
          case MISSED ->
              new Explanation(
                  site,
                  MissMessage.EXPERIMENT + " cannot reuse the old arrays of " + miss.slice(),
                  miss.marks(site.causes()),
                  miss.explanations(),
                  null);
          case FREED -> freed();
          default -> UnknownExplanation.tell(site, "append");
        };
    paragraphs.addAll(verdict.paragraphs());
    addCopies();
    Fix fix =
        addAdvice(
            site.verdict() == Verdict.MISSED
                ? "The garbage collector still reclaims the arrays." + profileAdvice
                : null);
    return new Explanation(site, verdict.headline(), verdict.marks(), paragraphs, fix);
  }

  /** What holds on a stock Go, for those who have switched the advice on freeing off. */
  private Explanation withoutFreeing() {
    Fix fix = addAdvice("The garbage collector reclaims the old arrays." + profileAdvice);
    String headline =
        "this append copies " + miss.slice() + " to a larger array whenever it is full";
    return new Explanation(site, "", headline, List.of(), paragraphs, fix);
  }

  /** Adds the slice's finding, or else {@code otherwise}, and returns its fix. */
  private @Nullable Fix addAdvice(@Nullable String otherwise) {
    Finding finding = Rules.check(speaker);
    Fix fix = finding == null ? null : finding.fix();
    if (finding != null) {
      paragraphs.add(Explanations.sentence(finding));
    } else if (otherwise != null) {
      paragraphs.add(otherwise);
    }
    if (fix != null && fix.risk() != null) {
      paragraphs.add("The fix needs --unsafe-fixes: " + fix.risk() + ".");
    }
    return fix;
  }

  private List<String> withToolchain(String first, String... rest) {
    List<String> all = new ArrayList<>(List.of(first));
    if (!context.options().toolchainFrees()) {
      all.add(TOOLCHAIN);
    }
    all.addAll(List.of(rest));
    return all;
  }

  private Explanation freed() {
    List<Related> marks = new ArrayList<>();
    Local variable = context.code().local(site.call().arguments().get(0));
    if (variable != null) {
      Expr.Name name = variable.declaration();
      marks.add(new Related(name.start(), name.end(), miss.slice() + " is a local variable"));
    }
    return new Explanation(
        site,
        MissMessage.EXPERIMENT + " frees the old arrays of " + miss.slice() + " for reuse",
        marks,
        withToolchain(
            "The compiler proves that nothing else holds the array, and the elements have no"
                + " pointers. So when this append outgrows an array of 16 to 32,760 bytes, it frees"
                + " it at once.",
            "To be warned when a later change undoes this, mark the append or its function with"
                + " //noalias:mustfree."),
        null);
  }

  /** Those that fare otherwise than the function's own body. */
  private void addCopies() {
    List<Copy> differing = new ArrayList<>(context.declaration().copies().of(site));
    differing.removeIf(
        copy -> copy.verdict() == site.verdict() || copy.verdict() == Verdict.NOT_COMPILED);
    for (Copy copy : differing.subList(0, Math.min(MOST_COPIES, differing.size()))) {
      String outcome =
          switch (copy.verdict()) {
            case FREED -> "frees";
            case MISSED -> "does not free: " + CopyVerdicts.reason(context, copy);
            default -> "may or may not free";
          };
      paragraphs.add("This append " + CopyVerdicts.describe(copy) + " " + outcome + ".");
    }
    if (differing.size() > MOST_COPIES) {
      paragraphs.add(
          (differing.size() - MOST_COPIES)
              + " more copies differ; noalias sites --copies lists them all.");
    }
  }
}

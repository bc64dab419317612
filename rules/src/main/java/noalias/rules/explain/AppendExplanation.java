package noalias.rules.explain;

import java.util.ArrayList;
import java.util.List;
import noalias.finding.AppendContext;
import noalias.finding.Finding;
import noalias.finding.Message;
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

final class AppendExplanation {
  private static final int MOST_COPIES = 8;

  private static final String GROWTH =
      "When `append` moves a full slice to a larger array, the garbage collector reclaims the old one.";
  private static final String EXPERIMENT =
      GROWTH + " " + MissMessage.EXPERIMENT + " can free it for reuse at once instead.";
  private static final String TOOLCHAIN =
      "Your Go does not have this experiment. To try it, put noalias in front of a go command, as in"
          + " \"noalias go test -bench .\".";
  private static final String ASK_A_PROFILE =
      "Whether this append costs much, and what would save it, only a heap profile can tell."
          + " \"noalias measure\" makes one from your benchmarks.";

  private final boolean hasProfile;
  private final AppendContext context;
  private final AppendSite site;
  private final AppendContext speaker;
  private final MissMessage miss;
  private final List<String> paragraphs = new ArrayList<>();

  AppendExplanation(AppendContext context, AppendContext speaker, boolean hasProfile) {
    this.hasProfile = hasProfile;
    this.context = context;
    this.site = context.site();
    this.speaker = speaker;
    this.miss = new MissMessage(context);
  }

  /** The slice's finding comes first, and then what the experiment does with this append. */
  Explanation tell() {
    boolean freeing = context.options().freeing();
    if (site.verdict() == Verdict.NOT_COMPILED) {
      return UnknownExplanation.tell(site, "append");
    }
    Finding own = Rules.check(context);
    Finding finding = own != null ? own : Rules.check(speaker);
    if (own != null && own.rule().equals(Rules.FREED_WHILE_ALIASED)) {
      paragraphs.add(Explanations.background(own));
      addToolchain();
      return new Explanation(site, Explanations.headline(own), own.related(), paragraphs, null);
    }
    Fix fix = finding == null ? null : finding.fix();
    if (fix != null && fix.risk() != null) {
      paragraphs.add("The fix needs --unsafe-fixes: " + fix.risk() + ".");
    }
    boolean isOfSize = finding != null && !finding.rule().isAboutFreeing();
    if (finding != null && isOfSize) {
      paragraphs.add(Explanations.background(finding));
    }
    List<Related> blockers = freeing ? addVerdict() : List.of();
    if (finding == null && !freeing) {
      paragraphs.add(GROWTH);
    }
    if (finding == null && !hasProfile && (!freeing || site.verdict() == Verdict.MISSED)) {
      paragraphs.add(ASK_A_PROFILE);
    }
    return new Explanation(
        site,
        isOfSize || !freeing ? "" : label(),
        finding != null ? Explanations.headline(finding) : noFinding(freeing),
        finding != null && isOfSize ? finding.related() : blockers,
        paragraphs,
        fix);
  }

  private String label() {
    boolean onlyThere = site.verdict() == Verdict.FREED && !context.options().toolchainFrees();
    return site.verdict().id() + (onlyThere ? " with the experiment" : "");
  }

  private String noFinding(boolean freeing) {
    String collected = "the GC reclaims any old arrays of " + miss.slice();
    Message message =
        freeing && site.verdict() == Verdict.MISSED
            ? miss.noChange()
            : new Message(
                MissMessage.NO_CHANGE,
                freeing && site.verdict() == Verdict.FREED && context.options().toolchainFrees()
                    ? "your Go frees the old arrays of " + miss.slice() + " for reuse"
                    : collected);
    return message.toString();
  }

  /** Returns the places that the verdict rests on. */
  private List<Related> addVerdict() {
    List<Related> marks = new ArrayList<>();
    String verdict = " (" + site.verdict().id() + ")";
    switch (site.verdict()) {
      case MISSED -> {
        paragraphs.add(EXPERIMENT + " It cannot do so here." + verdict);
        paragraphs.addAll(miss.explanations());
        marks.addAll(miss.marks(site.causes()));
      }
      case FREED -> {
        paragraphs.add(
            EXPERIMENT
                + " It can do so here, for arrays of 16 to 32,760 bytes: nothing else holds the"
                + " array, and the elements have no pointers."
                + verdict);
        addToolchain();
        paragraphs.add(
            "To be warned when a later change undoes this, mark the append or its function with"
                + " //noalias:mustfree.");
        Local variable = context.code().local(site.call().arguments().get(0));
        if (variable != null) {
          Expr.Name name = variable.declaration();
          marks.add(new Related(name.start(), name.end(), miss.slice() + " is a local variable"));
        }
      }
      default -> {
        Explanation unknown = UnknownExplanation.tell(site, "append");
        paragraphs.add(EXPERIMENT + " Whether it can do so here is unknown.");
        paragraphs.addAll(unknown.paragraphs());
        marks.addAll(unknown.marks());
      }
    }
    addCopies();
    return marks;
  }

  private void addToolchain() {
    if (!context.options().toolchainFrees()) {
      paragraphs.add(TOOLCHAIN);
    }
  }

  /** Those that fare otherwise than the function's own body. */
  private void addCopies() {
    List<Copy> differing = new ArrayList<>(context.declaration().copies().of(site.call()));
    differing.removeIf(
        copy -> copy.verdict() == site.verdict() || copy.verdict() == Verdict.NOT_COMPILED);
    for (Copy copy : differing.subList(0, Math.min(MOST_COPIES, differing.size()))) {
      String outcome =
          switch (copy.verdict()) {
            case FREED -> "frees";
            case MISSED -> "does not free: " + CopyVerdicts.reason(context, copy);
            default -> "may or may not free";
          };
      paragraphs.add(
          "With the experiment, this append " + CopyVerdicts.describe(copy) + " " + outcome + ".");
    }
    if (differing.size() > MOST_COPIES) {
      paragraphs.add(
          (differing.size() - MOST_COPIES)
              + " more copies differ; noalias sites --copies lists them all.");
    }
  }
}

package noalias.toolchain;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.site.AppendSite;
import noalias.site.CauseForm;
import noalias.site.Verdict;
import noalias.toolchain.Answers.Call;
import noalias.toolchain.Answers.Function;
import noalias.toolchain.Answers.Kind;

/**
 * Compares a verdict with the compiler's answers. A verdict is about a function's own body, while
 * the compiler also answers for each inlined copy, so those answers must be told apart.
 */
final class Judge {
  private static final Ruling NO_CODE = Ruling.notCompared("the compiler emits nothing for it");
  private static final Ruling COPIES_DIFFER =
      Ruling.notCompared("the compiler's copies of it differ");

  private final Answers answers;
  private final Claim claim;

  private Judge(Answers answers, Claim claim) {
    this.answers = answers;
    this.claim = claim;
  }

  static Ruling rule(Claim claim, Answers answers) {
    if (answers.failedToCompile(claim.place().file())) {
      return Ruling.notCompared("its package does not compile");
    }
    Judge judge = new Judge(answers, claim);
    return claim.site() instanceof AppendSite append ? judge.append(append) : judge.defer();
  }

  /** A function with a defer is never inlined, so only a generic one has several answers. */
  private Ruling defer() {
    Verdict verdict = claim.site().verdict();
    List<Verdict> kinds = answers.defersAt(claim.place());
    if (verdict == Verdict.UNKNOWN) {
      return Ruling.UNKNOWN;
    }
    if (verdict == Verdict.NOT_COMPILED && (kinds.isEmpty() || claim.place().column() == 0)) {
      return Ruling.AGREE;
    }
    if (kinds.isEmpty()) {
      return NO_CODE;
    }
    return kinds.contains(verdict) ? Ruling.AGREE : Ruling.disagree(kinds.get(0).id());
  }

  private Ruling append(AppendSite site) {
    long bodies = answers.functionsAt(claim.body()).stream().filter(this::isBody).count();
    int proofs = answers.proofsAt(claim.place());
    boolean isAmbiguous = claim.literalsOnThatLine() > 1;
    if (claim.place().column() == 0 || bodies == 0 || (isAmbiguous && proofs == 0)) {
      return byCalls(site);
    }
    if (proofs > 0 && proofs < bodies && !isAmbiguous) {
      return site.verdict() == Verdict.UNKNOWN ? Ruling.UNKNOWN : COPIES_DIFFER;
    }
    Boolean claimed = site.proved();
    if (claimed != null && claimed != (proofs > 0)) {
      return Ruling.disagree(proofs > 0 ? "proved" : "not proved");
    }
    if (site.verdict() == Verdict.UNKNOWN) {
      return Ruling.UNKNOWN;
    }
    return proofs > 0 ? byGates(site) : Ruling.AGREE;
  }

  /** The compiler prints nothing about pointer elements or spreads; the call it emits tells. */
  private Ruling byGates(AppendSite site) {
    // A recursive function also holds a copy of itself, which may lack the proof.
    Map<Function, Boolean> freesByBody = new HashMap<>();
    for (Call call : calls()) {
      if (claim.isAloneOnLine() && isBody(call.caller())) {
        freesByBody.merge(call.caller(), call.callee().frees(), Boolean::logicalOr);
      }
    }
    boolean freed = site.verdict() == Verdict.FREED;
    return freesByBody.containsValue(!freed)
        ? Ruling.disagree(freed ? "missed, although proved" : "freed")
        : Ruling.AGREE;
  }

  /**
   * No proof is reported at an append in a literal that is inlined everywhere, nor past the last
   * column, which leaves the calls on its line as evidence.
   */
  private Ruling byCalls(AppendSite site) {
    if (site.verdict() == Verdict.UNKNOWN) {
      return Ruling.UNKNOWN;
    }
    List<Call> calls = calls();
    if (calls.isEmpty()) {
      return site.verdict() == Verdict.NOT_COMPILED ? Ruling.AGREE : NO_CODE;
    }
    if (!claim.isAloneOnLine()) {
      return Ruling.notCompared("the compiler does not tell it from another append on its line");
    }
    long freeing = calls.stream().filter(call -> call.callee().frees()).count();
    if (freeing > 0 && freeing < calls.size()) {
      return COPIES_DIFFER;
    }
    if (freeing > 0 && isOfCapturedSlice(site)) {
      return Ruling.notCompared("its slice is captured, and only an inlined copy of it frees");
    }
    return (freeing > 0) == (site.verdict() == Verdict.FREED)
        ? Ruling.AGREE
        : Ruling.disagree(freeing > 0 ? "freed" : "missed");
  }

  private static boolean isOfCapturedSlice(AppendSite site) {
    return site.causes().stream().anyMatch(cause -> cause.form() == CauseForm.CAPTURED);
  }

  /** A generic function has a body for each shape, and a literal one for each inlined owner. */
  private boolean isBody(Function function) {
    return function.declared().equals(claim.body())
        && function.kind() == (claim.literalsOnThatLine() > 0 ? Kind.LITERAL : Kind.DECLARED);
  }

  private List<Call> calls() {
    return answers.callsAt(claim.place().wholeLine());
  }
}

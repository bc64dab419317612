package noalias.rules.hotappend;

import java.util.function.Predicate;
import noalias.fix.Fix;
import noalias.fix.proof.AllocationProof;
import noalias.fix.rewrite.Prover;
import noalias.fix.rewrite.Rewrite;
import noalias.fix.rewrite.UnprovedFix;
import noalias.profile.match.SourceDeclaration;
import noalias.query.DeclarationIndex;
import noalias.site.DeclarationSites;
import noalias.site.storage.Storage;
import noalias.source.SourceText;
import noalias.types.LimitException;

/** Makes a fix of a rewrite of the function that holds a hot slice. */
final class ProfileFix {
  private static final String RISK = "its gain rests on the workload that was profiled";

  private ProfileFix() {}

  /** The advice with its fix, or with the reason against that. */
  static Advice add(Advice advice, HotSlice hotSlice, Rewrite rewrite, String title) {
    return add(advice, hotSlice, rewrite, title, after -> true);
  }

  /** {@code holds} tells whether the compiler does with the new text what the advice counts on. */
  static Advice add(
      Advice advice, HotSlice hotSlice, Rewrite rewrite, String title, Predicate<Storage> holds) {
    SourceDeclaration body = hotSlice.body;
    DeclarationIndex code = body.analysed();
    // No rewrite adds a variable that a goto could jump over.
    boolean allowed =
        body.file().source().error() == null && !code.sites().isEmpty() && Prover.mayAddLines(code);
    UnprovedFix draft = allowed ? rewrite.finish() : null;
    try {
      DeclarationSites after = draft == null ? null : draft.analyse(code);
      if (draft == null || after == null || !holds.test(after.storage())) {
        return advice.withoutFix(AdviceText.UNWRITABLE);
      } else if (AllocationProof.losesByInlining(code, after)) {
        return advice.withoutFix("it could stop a call from being inlined");
      }
    } catch (LimitException tooLarge) {
      return advice.withoutFix(AdviceText.UNWRITABLE);
    }
    SourceText elsewhere = body.text() == hotSlice.reader() ? null : body.text();
    return advice.withFix(new Fix(title, RISK, Prover.edits(code, draft), elsewhere));
  }
}

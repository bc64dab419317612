package noalias.fix.unblock;

import java.util.ArrayList;
import java.util.List;
import noalias.fix.Fix;
import noalias.fix.rewrite.Prover;
import noalias.fix.rewrite.Rewrite;
import noalias.fix.rewrite.UnprovedFix;
import noalias.query.AppendedSlice;
import noalias.query.DeclarationIndex;
import noalias.site.AppendSite;
import noalias.site.Cause;
import noalias.site.DeclarationSites;
import noalias.site.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * Combines rewrites until a slice is freed. After each one the declaration is analysed again, so a
 * rewrite knows nothing of the others, and the analysis alone says what is left to do.
 */
public final class FreeingSearch {
  private static final List<BlockerRewrite> REWRITES =
      List.of(
          new ResultToLocal(),
          new NilMentions(),
          new InlinedOperand(),
          new DeclarationMove(),
          new ErrorAfterLoop());

  private static final int MOST_REWRITES = 8;

  private FreeingSearch() {}

  /** The fix that frees a slice, or null if there is none. */
  public static @Nullable Fix fix(AppendedSlice original) {
    DeclarationIndex code = original.code();
    if (original.isBorrowed() || !isHopeful(original) || !Prover.mayRewrite(code)) {
      return null;
    }
    // No rewrite adds, drops or reorders a site.
    int site = 0;
    while (code.sites().get(site).offset() != original.repeated().offset()) {
      site++;
    }
    AppendedSlice growth = original;
    UnprovedFix draft = null;
    for (int round = 0; round < MOST_REWRITES && growth != null; round++) {
      UnprovedFix next = step(growth);
      draft = next == null || draft == null ? next : draft.then(next);
      DeclarationSites after = draft == null ? null : draft.analyse(code);
      if (draft == null || after == null) {
        return null;
      }
      growth =
          AppendedSlice.of(
              DeclarationIndex.ofRevision(after), (AppendSite) after.sites().get(site));
      if (growth != null && blockers(growth).isEmpty()) {
        return isFreed(growth.repeated()) ? prove(original, draft, after) : null;
      }
    }
    return null;
  }

  /** A named result is pointed out even so; any other advice that may cost more is not given. */
  private static @Nullable Fix prove(
      AppendedSlice original, UnprovedFix draft, DeclarationSites after) {
    return original.isResult()
        ? Prover.prove(original.code(), draft, after, List.of())
        : Prover.proveOrWithhold(original.code(), draft, after);
  }

  /** In generic code, for the type arguments that have no pointers. */
  private static boolean isFreed(AppendSite site) {
    return Boolean.TRUE.equals(site.proved()) && site.verdict() != Verdict.MISSED;
  }

  private static List<Cause> blockers(AppendedSlice growth) {
    AppendSite first = growth.first();
    boolean firstMatters = first.verdict() == Verdict.MISSED && !first.call().spread();
    return growth.repeated().verdict() != Verdict.MISSED
        ? List.of()
        : firstMatters ? growth.causes() : growth.repeated().causes();
  }

  private static boolean isHopeful(AppendedSlice growth) {
    for (Cause blocker : blockers(growth)) {
      boolean claimed = false;
      for (BlockerRewrite rewrite : REWRITES) {
        claimed = claimed || rewrite.mayRemove(growth, blocker);
      }
      if (!claimed) {
        return false;
      }
    }
    return !blockers(growth).isEmpty();
  }

  /** The first rewrite that can be made and has something to remove. */
  private static @Nullable UnprovedFix step(AppendedSlice growth) {
    for (BlockerRewrite unblocking : REWRITES) {
      List<Cause> blockers = new ArrayList<>(blockers(growth));
      blockers.removeIf(blocker -> !unblocking.mayRemove(growth, blocker));
      Rewrite rewrite = blockers.isEmpty() ? null : new Rewrite(growth.code());
      UnprovedFix draft =
          rewrite != null && unblocking.apply(growth, rewrite, blockers) ? rewrite.finish() : null;
      if (draft != null) {
        return draft;
      }
    }
    return null;
  }
}

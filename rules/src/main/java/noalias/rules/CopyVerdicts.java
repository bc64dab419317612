package noalias.rules;

import java.util.List;
import noalias.finding.AppendContext;
import noalias.finding.Message;
import noalias.query.AppendedSlice;
import noalias.site.AppendSite;
import noalias.site.Copy;
import noalias.site.Verdict;
import noalias.site.storage.Answer;
import noalias.syntax.Decl;
import noalias.types.Member;
import noalias.types.Pointers;
import org.jspecify.annotations.Nullable;

/** What the inlined copies and generic shapes of the selected packages add to a site's verdict. */
public final class CopyVerdicts {
  private CopyVerdicts() {}

  /** In generic code, for some type argument that is used. */
  static boolean hasPointerFreeElements(AppendContext site, AppendedSlice growth) {
    Pointers pointers = Pointers.of(growth.element());
    if (pointers.parameters().isEmpty()) {
      return pointers.none();
    }
    return site.declaration().copies().of(growth.repeated().call()).stream()
        .anyMatch(copy -> !copy.element().pointers() && copy.element().size() >= 0);
  }

  /** In generic code, for every type argument that is used, if any is. */
  static boolean isFreed(AppendContext site, AppendSite append) {
    if (append.isGated()) {
      return false;
    } else if (append.verdict() != Verdict.UNKNOWN) {
      return append.verdict() == Verdict.FREED;
    }
    return allFree(site.declaration().copies().of(append.call()));
  }

  /** Whether the function is not exported, and every caller inlines it into a copy that frees. */
  static boolean runOnlyCopiesThatFree(AppendContext site, AppendSite append) {
    return site.declaration().declaration() instanceof Decl.Func function
        && !Member.isExported(function.name().name())
        && site.declaration().storage().inlinable() != Answer.NO
        && site.declaration().copies().inlinedByAllCallers()
        && allFree(inlined(site.declaration().copies().of(append.call())));
  }

  private static List<Copy> inlined(List<Copy> copies) {
    return copies.stream().filter(copy -> copy.kind() != Copy.Kind.SHAPE).toList();
  }

  private static boolean allFree(List<Copy> copies) {
    return !copies.isEmpty() && copies.stream().allMatch(copy -> copy.verdict() == Verdict.FREED);
  }

  static @Nullable Copy firstMiss(AppendContext site) {
    return site.declaration().copies().of(site.site().call()).stream()
        .filter(copy -> copy.verdict() == Verdict.MISSED)
        .findFirst()
        .orElse(null);
  }

  /** Reads "as inlined in `G` (b.go:12)". */
  public static String describe(Copy copy) {
    String place = copy.text().cite(copy.offset());
    return switch (copy.kind()) {
      case SHAPE -> "as compiled for " + Message.code(copy.instance()) + " (" + place + ")";
      case INLINED -> "as inlined in " + Message.code(copy.function()) + " (" + place + ")";
      case WRAPPER -> "when called through an interface or a function value";
    };
  }

  /** Why a copy misses. Its causes are spans of the site's file. */
  public static String reason(AppendContext site, Copy copy) {
    return new MissMessage(site).label(copy.causes().get(0));
  }
}

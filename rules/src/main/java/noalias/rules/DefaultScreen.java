package noalias.rules;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import noalias.query.AppendedSlice;
import noalias.query.AppendedSlices;
import noalias.query.DeclarationIndex;
import noalias.query.length.FinalLength;
import noalias.site.AppendSite;
import noalias.site.DeclarationSites;
import noalias.site.Screen;
import noalias.site.Site;
import noalias.source.SourceText;
import noalias.syntax.Expr;
import noalias.types.Pointers;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * Passes the functions in which a growing slice may get a finding by default, whatever its verdict:
 * one that is worth preallocating, or one of the function's own that is a named result or may be
 * free of pointers. The sketch does for those whose slices to preallocate are borrowed or hold
 * pointers, since no verdict can be anything but a miss.
 */
public final class DefaultScreen implements Screen {
  public static final Screen INSTANCE = new DefaultScreen();

  private DefaultScreen() {}

  @Override
  public Need needOf(
      SourceText text, DeclarationSites sketch, Function<Expr, @Nullable Type> types) {
    DeclarationIndex code = new DeclarationIndex(text, sketch);
    AppendedSlices slices = new AppendedSlices(code);
    Map<String, Outlook> outlooks = new HashMap<>();
    Need need = Need.NOTHING;
    for (Site site : sketch.sites()) {
      AppendSite append = (AppendSite) site;
      Outlook outlook =
          slices.mayGrow(append)
                  && append.call().arguments().get(0).unparen() instanceof Expr.Name slice
              ? outlooks.computeIfAbsent(slice.name(), unused -> new Outlook(code, slice, types))
              : null;
      boolean counted =
          slices.mayBeCounted(append)
              && (slices.isInLoop(append) || (outlook != null && !outlook.isOnlyAParameter()))
              && (outlook == null || !outlook.isSizedFor(append));
      AppendedSlice growth =
          counted || (outlook != null && slices.isInLoop(append) && outlook.mayBeWorthFreeing)
              ? slices.of(append)
              : null;
      if (growth == null || growth.first().offset() != site.offset()) {
        continue;
      }
      if (mayBeWorthFreeing(growth)) {
        return Need.VERDICTS;
      } else if (counted && mayBeWorthSizing(growth)) {
        if (!growth.isBorrowed() && !Pointers.of(growth.element()).certain()) {
          return Need.VERDICTS;
        }
        need = Need.SKETCH;
      }
    }
    return need;
  }

  private static boolean mayBeWorthFreeing(AppendedSlice growth) {
    return growth.isInLoop()
        && growth.makesItsOwnArrays()
        && (growth.isResult() || !Pointers.of(growth.element()).certain());
  }

  private static boolean mayBeWorthSizing(AppendedSlice growth) {
    FinalLength length = FinalLength.of(growth);
    return length != null && Preallocate.saves(growth, length);
  }
}

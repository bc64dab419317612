package noalias.rules;

import java.util.List;
import noalias.finding.Screening;
import noalias.query.AppendedSlice;
import noalias.query.DeclarationIndex;
import noalias.query.Write;
import noalias.query.length.FinalLength;
import noalias.resolve.Builtin;
import noalias.site.CauseKind;
import noalias.site.Verdict;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Field;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.types.Pointers;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** Which misses are worth a maintainer's time. */
final class MissFilter {
  private MissFilter() {}

  /** Whether a miss would be worth a finding by default, as far as that shows without verdicts. */
  static boolean mayMatter(Screening declaration) {
    return declaration.anyGrowingAppend(
        (slices, append) ->
            slices.isInLoop(append)
                && append.call().arguments().get(0).unparen() instanceof Expr.Name slice
                && isDeclaredSuitably(declaration, slice.name())
                && mayMatter(slices.of(append)));
  }

  /** Spares typing the function, and reading what it imports, for most slices. */
  private static boolean isDeclaredSuitably(Screening declaration, String slice) {
    DeclarationIndex code = declaration.code();
    return code.once(
        List.of(MissFilter.class, slice),
        () -> code.names(slice).stream().anyMatch(name -> mayDeclareOne(declaration, name)));
  }

  /** Whether the name may declare a result, or a local whose elements hold no pointers. */
  private static boolean mayDeclareOne(Screening declaration, Expr.Name name) {
    DeclarationIndex code = declaration.code();
    Node user = code.user(name);
    if (user instanceof Field field) {
      return code.parent(field) instanceof Expr.FuncType function
          && Spans.indexAt(function.results(), name.start()) >= 0;
    }
    boolean declares =
        user instanceof Decl.ValueSpec spec
            ? Spans.indexAt(spec.names(), name.start()) >= 0
            : user instanceof Stmt.Assign assign
                && assign.define()
                && Spans.indexAt(assign.targets(), name.start()) >= 0;
    if (!declares) {
      return false;
    }
    Expr value = Write.valueOf(code, name);
    Expr spelled =
        user instanceof Decl.ValueSpec spec && spec.type() != null ? spec.type() : typeIn(value);
    if (spelled instanceof Expr.SliceType slice && slice.element() instanceof Expr.Unary) {
      // What the elements point to may be in a package that nothing else needs.
      return false;
    }
    Type type = spelled == null ? null : declaration.denotedBy(spelled);
    return type == null || !Pointers.of(type.sliceElement()).certain();
  }

  private static @Nullable Expr typeIn(@Nullable Expr value) {
    if (value instanceof Expr.Call call && Builtin.MAKE.mayBeCalledBy(call)) {
      return call.arguments().get(0);
    }
    return value instanceof Expr.Composite literal ? literal.type() : null;
  }

  /** The same for one rule, before the causes are asked for. */
  static boolean mayMatter(MissRule rule, @Nullable AppendedSlice growth) {
    return growth != null
        && growth.makesItsOwnArrays()
        && (rule.cause() == CauseKind.NAMED_RESULT
            ? growth.isResult()
            : !Pointers.of(growth.element()).certain());
  }

  private static boolean mayMatter(@Nullable AppendedSlice growth) {
    return growth != null
        && growth.makesItsOwnArrays()
        && (growth.isResult() || !Pointers.of(growth.element()).certain());
  }

  /** The slice, if the append speaks for one that the function owns and may outgrow often. */
  static @Nullable AppendedSlice outgrown(MissMessage miss) {
    AppendedSlice growth = miss.growthOfLocal();
    if (growth == null
        || !growth.isInLoop()
        || growth.repeated().verdict() != Verdict.MISSED
        || !growth.isOwned()
        || SmallSlices.hasStackBuffer(growth)) {
      return null;
    }
    FinalLength length = miss.context().length();
    return (length != null && (length.isTiny() || length.fits()))
            || (!growth.repeated().call().spread()
                && SmallSlices.runsFewTimes(miss.code(), growth.repeated().call(), growth.loop()))
        ? null
        : growth;
  }

  /** The same, if its elements let it be freed. */
  static @Nullable AppendedSlice freeing(MissMessage miss) {
    AppendedSlice growth = miss.has(CauseKind.POINTER_ELEMENTS) ? null : outgrown(miss);
    return growth != null && CopyVerdicts.hasPointerFreeElements(miss.context(), growth)
        ? growth
        : null;
  }
}

package noalias.fix.preallocate;

import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import noalias.fix.Fix;
import noalias.fix.rewrite.CapacityGuard;
import noalias.fix.rewrite.Prover;
import noalias.fix.rewrite.Rewrite;
import noalias.fix.rewrite.UnprovedFix;
import noalias.query.AppendedSlice;
import noalias.query.DeclarationIndex;
import noalias.query.Purity;
import noalias.query.Write;
import noalias.query.length.CountText;
import noalias.query.length.FinalLength;
import noalias.resolve.Builtin;
import noalias.site.DeclarationSites;
import noalias.syntax.Expr;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/** The ways to give a slice its final capacity, and the choice among them. */
public final class Preallocation {
  private final AppendedSlice growth;
  private final DeclarationIndex code;
  private final FinalLength length;
  private final Stmt home;

  private Preallocation(AppendedSlice growth, FinalLength length) {
    this.growth = growth;
    this.code = growth.code();
    this.length = length;
    this.home = length.appendRegion().home();
  }

  /**
   * The first way that is proved safe, or else the first that does not cost more; null if there is
   * none.
   */
  public static @Nullable Fix fix(AppendedSlice growth, FinalLength length) {
    Write start = length.appendRegion().start();
    Preallocation ways = new Preallocation(growth, length);
    return !Prover.mayRewrite(growth.code())
        ? null
        : start == null ? ways.ofBorrowed() : ways.ofOwn(start);
  }

  /** There is nothing to prove of a fix that is never safe, and frees nothing new. */
  private @Nullable Fix ofBorrowed() {
    UnprovedFix draft =
        draft(
            "other code may hold the array of `"
                + code.quote(growth.slice())
                + "`, or grow it further",
            rewrite -> grow(rewrite, false));
    return draft == null ? null : new Fix(draft.title(), draft.risk(), Prover.edits(code, draft));
  }

  private @Nullable Fix ofOwn(Write start) {
    ObservableUses uses = new ObservableUses(growth, length);
    String doubt = length.doubt();
    String risk = doubt != null ? doubt : uses.risk();
    boolean mayStayEmpty = length.growsIfPositive() != null || !length.conditions().isEmpty();
    boolean keepsNil =
        mayStayEmpty
            && !length.isBound()
            && (start.kind() == Write.Kind.NIL || !startsOnEveryPath(start))
            && uses.seesNil();
    UnprovedFix replaced =
        keepsNil ? null : draft(risk, new MakeRewrite(growth, length, start)::replace);
    if (replaced != null || !start.isEmpty()) {
      return prove(replaced, uses);
    }
    // slices.Grow needs no test, but it does not use the stack buffer as a make does.
    // Nor does it leave an empty literal behind that is never used.
    boolean readsBetter =
        keepsNil || !length.conditions().isEmpty() || start.kind() != Write.Kind.NIL;
    Fix grown = readsBetter ? prove(draft(risk, rewrite -> grow(rewrite, true)), uses) : null;
    if (grown != null && grown.safe()) {
      return grown;
    }
    Fix made = prove(draft(risk, rewrite -> assign(rewrite, keepsNil)), uses);
    return grown == null || (made != null && (made.safe() || grown.costsMore())) ? made : grown;
  }

  private boolean startsOnEveryPath(Write start) {
    Stmt statement = start.statement();
    return statement != null
        && Spans.contains(Objects.requireNonNull(code.parent(statement)), home.start());
  }

  private @Nullable UnprovedFix draft(@Nullable String risk, Predicate<Rewrite> way) {
    Rewrite rewrite = new Rewrite(code);
    rewrite.risk(risk);
    UnprovedFix draft = way.test(rewrite) ? rewrite.finish() : null;
    String title =
        length.sum() != null
            ? "add up the lengths, and preallocate that many elements"
            : "preallocate `" + CountText.describe(code, length.count()) + "` elements";
    return draft == null
        ? null
        : new UnprovedFix(
            List.of(title), draft.risk(), draft.text(), draft.imports(), draft.names());
  }

  private @Nullable Fix prove(@Nullable UnprovedFix draft, ObservableUses uses) {
    DeclarationSites after = draft == null ? null : draft.analyse(code);
    return draft == null || after == null ? null : Prover.prove(code, draft, after, uses.appends());
  }

  /** {@code if len(in) > 0 { out = make([]T, 0, len(in)) }} */
  private boolean assign(Rewrite rewrite, boolean keepsNil) {
    Expr spelled = growth.isBorrowed() ? null : growth.type();
    CapacityStatement room = new CapacityStatement(code, rewrite, length, home);
    if (!canName(rewrite, growth.slice())
        || (spelled != null && !canName(rewrite, spelled))
        || !room.prepare()) {
      return false;
    }
    room.insert(
        guard(rewrite),
        keepsNil,
        false,
        size ->
            spelled == null
                ? rewrite.words().make(code.facts().typeOf(growth.slice()), size, home)
                : rewrite.words().builtin(Builtin.MAKE, home)
                    + "("
                    + code.source(spelled)
                    + ", 0, "
                    + size
                    + ")");
    return true;
  }

  /** {@code out = slices.Grow(out, len(in))} */
  private boolean grow(Rewrite rewrite, boolean onlyWithoutTest) {
    CapacityStatement room = new CapacityStatement(code, rewrite, length, home);
    if (!rewrite.words().hasMaxAndSlices()
        || !canName(rewrite, growth.slice())
        || !room.prepare()) {
      return false;
    }
    CapacityGuard guard = guard(rewrite);
    String more = room.untested(true);
    if (more != null) {
      guard.assign(null, guard.grown(more));
    } else if (!onlyWithoutTest) {
      room.insert(guard, false, true, guard::grown);
    }
    return more != null || !onlyWithoutTest;
  }

  private boolean canName(Rewrite rewrite, Expr expression) {
    return rewrite.comments().isPlain(expression)
        && Purity.meansTheSameAt(code, expression, home.start());
  }

  private CapacityGuard guard(Rewrite rewrite) {
    return new CapacityGuard(rewrite, code.source(growth.slice()), home);
  }
}

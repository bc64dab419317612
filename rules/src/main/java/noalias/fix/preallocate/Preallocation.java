package noalias.fix.preallocate;

import java.util.ArrayList;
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
import noalias.query.Interference;
import noalias.query.Nodes;
import noalias.query.Purity;
import noalias.query.TerminatingCalls;
import noalias.query.Write;
import noalias.query.length.CountText;
import noalias.query.length.Factor;
import noalias.query.length.FinalLength;
import noalias.resolve.Builtin;
import noalias.site.AppendSite;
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

  /** The first way that is proved safe, or else the most natural one; null if there is none. */
  public static @Nullable Fix fix(AppendedSlice growth, FinalLength length) {
    DeclarationIndex code = growth.code();
    if (!Prover.mayRewrite(code)) {
      return null;
    }
    List<AppendSite> reserved = new ArrayList<>();
    for (Expr.Call append : length.appendRegion().appends()) {
      reserved.add(Objects.requireNonNull(code.appendSite(append)));
    }
    Fix unsafe = null;
    for (UnprovedFix draft : new Preallocation(growth, length).drafts()) {
      if (growth.isBorrowed()) {
        // There is nothing to prove of a fix that is never safe, and frees nothing new.
        return new Fix(draft.title(), draft.risk(), Prover.edits(code, draft));
      }
      DeclarationSites after = draft.analyse(code);
      Fix fix = after == null ? null : Prover.prove(code, draft, after, reserved);
      if (fix != null && fix.safe()) {
        return fix;
      }
      unsafe = unsafe != null ? unsafe : fix;
    }
    return unsafe;
  }

  private List<UnprovedFix> drafts() {
    List<UnprovedFix> drafts = new ArrayList<>();
    Write start = length.appendRegion().start();
    Expr type = start == null ? null : growth.type();
    if (start == null) {
      add(drafts, null, this::grow);
    } else if (type != null) {
      ObservableUses observableUses = new ObservableUses(growth, length);
      boolean startsNil = start.kind() == Write.Kind.NIL || !startsOnEveryPath(start);
      boolean keepsNil = startsNil && observableUses.seesNil;
      String early =
          startsNil && observableUses.seesNilEarly
              ? "an early return would give an empty slice for nil"
              : null;
      MakeRewrite fresh = new MakeRewrite(growth, length, start, type);
      boolean plain =
          !keepsNil || (length.growsIfPositive() == null && length.conditions().isEmpty());
      String risk = observableUses.risk != null ? observableUses.risk : early;
      // A recovered panic is too hard to see for a reader of the diff to judge the risk.
      boolean eager =
          early == null
              || !growth.isResult()
              || !TerminatingCalls.mayRecover(code, growth.function());
      boolean replaced = eager && plain && add(drafts, risk, fresh::replace);
      if (eager && !replaced && start.isEmpty()) {
        add(drafts, risk, rewrite -> assign(rewrite, type, keepsNil));
      }
      if (early != null && observableUses.risk == null) {
        add(drafts, null, rewrite -> assignAtFirstAppend(rewrite, type));
      }
    }
    return drafts;
  }

  private boolean startsOnEveryPath(Write start) {
    Stmt statement = start.statement();
    return statement != null
        && Spans.contains(Objects.requireNonNull(code.parent(statement)), home.start());
  }

  private boolean add(List<UnprovedFix> drafts, @Nullable String risk, Predicate<Rewrite> way) {
    Rewrite rewrite = new Rewrite(code);
    rewrite.risk(length.doubt());
    rewrite.risk(risk);
    UnprovedFix draft = way.test(rewrite) ? rewrite.finish() : null;
    if (draft != null) {
      String title = "preallocate " + CountText.describe(code, length.count());
      drafts.add(new UnprovedFix(List.of(title), draft.risk(), draft.text(), draft.imports()));
    }
    return draft != null;
  }

  /** {@code if len(in) > 0 { out = make([]T, 0, len(in)) }} */
  private boolean assign(Rewrite rewrite, Expr type, boolean keepsNil) {
    CapacityStatement room = new CapacityStatement(code, rewrite, length, home);
    if (!canMake(rewrite, type, home) || !room.prepare()) {
      return false;
    }
    room.insert(guard(rewrite, home), keepsNil, false, size -> make(rewrite, type, size, home));
    return true;
  }

  /** {@code if out == nil { out = make(...) }}, where an earlier return must still see nil. */
  private boolean assignAtFirstAppend(Rewrite rewrite, Expr type) {
    List<Expr.Call> appends = length.appendRegion().appends();
    Stmt statement = Objects.requireNonNull(code.listed(appends.get(0)));
    boolean inOneLoop =
        Nodes.same(code.parent(statement), Nodes.loopBody(Nodes.unlabeled(home)))
            && length.appendRegion().statements().size() == 1;
    CapacityStatement room = new CapacityStatement(code, rewrite, length, statement);
    if (!inOneLoop
        || appends.size() > 1
        || appends.get(0).spread()
        || !canMake(rewrite, type, statement)) {
      return false;
    }
    for (Factor factor : length.count().leaves()) {
      Expr operand = factor.operand();
      if (!Nodes.same(operand, length.hoisted())
          && (!Purity.meansTheSameAt(code, operand, statement.start())
              || Interference.between(code, operand, operand.end(), statement.start())
                  != Interference.Change.NONE)) {
        return false;
      }
    }
    // A panic in an argument would now come after the slice has stopped being nil.
    boolean recovers = growth.isResult() && TerminatingCalls.mayRecover(code, growth.function());
    for (Expr argument : appends.get(0).arguments().subList(1, appends.get(0).arguments().size())) {
      if (recovers && length.pathConditions().mayPanic(argument)) {
        return false;
      }
    }
    if (!room.prepare()) {
      return false;
    }
    CapacityGuard guard = guard(rewrite, statement);
    guard.assign(guard.isNil(), make(rewrite, type, room.size(), statement));
    return true;
  }

  private boolean canMake(Rewrite rewrite, Expr type, Stmt place) {
    return rewrite.attachedComments().isPlain(type)
        && Purity.meansTheSameAt(code, type, place.start())
        && Purity.meansTheSameAt(code, growth.variable().declaration(), place.start());
  }

  private String make(Rewrite rewrite, Expr type, String size, Stmt place) {
    return rewrite.words().builtin(Builtin.MAKE, place)
        + "("
        + code.source(type)
        + ", 0, "
        + size
        + ")";
  }

  /** {@code x.items = slices.Grow(x.items, len(in))} */
  private boolean grow(Rewrite rewrite) {
    Expr slice = growth.slice();
    CapacityStatement room = new CapacityStatement(code, rewrite, length, home);
    if (!rewrite.words().hasMaxAndSlices()
        || !rewrite.attachedComments().isPlain(slice)
        || !Purity.meansTheSameAt(code, slice, home.start())
        || !room.prepare()) {
      return false;
    }
    rewrite.risk("other code may hold the array of " + code.quote(slice) + ", or grow it further");
    CapacityGuard guard = guard(rewrite, home);
    room.insert(guard, false, true, guard::grown);
    return true;
  }

  private CapacityGuard guard(Rewrite rewrite, Stmt place) {
    return new CapacityGuard(rewrite, code.source(growth.slice()), place);
  }
}

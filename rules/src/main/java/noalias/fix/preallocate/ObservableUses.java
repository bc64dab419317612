package noalias.fix.preallocate;

import java.util.Objects;
import noalias.query.AppendedSlice;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.ReadOnlyCalls;
import noalias.query.TerminatingCalls;
import noalias.query.Write;
import noalias.query.length.AppendRegion;
import noalias.query.length.Count;
import noalias.query.length.Counts;
import noalias.query.length.FinalLength;
import noalias.query.length.PathConditions;
import noalias.site.facts.Local;
import noalias.site.facts.Occurrence;
import noalias.site.facts.Role;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** What the code that uses a slice could notice if the slice were made in one piece. */
final class ObservableUses {
  private enum View {
    ELEMENTS,
    /** A pointer into the array. */
    ARRAY,
    /** The slice itself, which may be nil, and so its array. */
    SLICE,
    CAPACITY
  }

  /** Whether it matters, once the slice has grown, if it is nil or empty. */
  boolean seesNil;

  /** The same where the function ends before the first append. */
  boolean seesNilEarly;

  /** What would differ in any case. */
  @Nullable String risk;

  private final DeclarationIndex code;
  private final Local variable;
  private final FinalLength length;
  private final AppendRegion appendRegion;

  ObservableUses(AppendedSlice growth, FinalLength length) {
    this.code = growth.code();
    this.variable = growth.variable();
    this.length = length;
    this.appendRegion = length.appendRegion();
    Write start = Objects.requireNonNull(appendRegion.start());
    int since = start.isEmpty(code) ? appendRegion.home().start() : start.target().end();
    for (Occurrence use : variable.occurrences()) {
      boolean inLiteral = !Nodes.same(use.function(), variable.function());
      if (use.start() >= since || inLiteral) {
        note(use, view(use), inLiteral);
      }
    }
    if (variable.isResult()) {
      for (Stmt.Return exit :
          Nodes.own(
              Stmt.Return.class, Objects.requireNonNull(Nodes.functionBody(growth.function())))) {
        if (exit.results().isEmpty() && exit.start() > since) {
          returns(exit);
        }
      }
      boolean recovers = TerminatingCalls.mayRecover(code, growth.function());
      seesNil |= recovers;
      seesNilEarly |= recovers;
    }
    // Whoever gets the slice may count on the room that the function chose to give it.
    if (seesNil && start.make() != null && !start.isEmpty(code) && !length.fallsShort()) {
      note("other code may count on the capacity that " + variable.name() + " has now");
    }
  }

  private void note(Occurrence use, View view, boolean inLiteral) {
    String line = " on line " + code.text().line(use.start());
    if (view == View.CAPACITY) {
      note("the capacity of " + variable.name() + " matters" + line);
    } else if (view == View.ELEMENTS) {
      return;
    } else if (use.start() >= appendRegion.end()) {
      seesNil |= view == View.SLICE;
    } else if (!inLiteral && code.listed(use.name()) instanceof Stmt.Return exit) {
      returns(exit);
    } else {
      // An alias that an append used to leave behind would now see later writes.
      note(variable.name() + " is shared" + line + " while it still grows");
    }
  }

  private void returns(Stmt.Return exit) {
    seesNil |=
        exit.start() >= appendRegion.end()
            || !Spans.between(appendRegion.appends(), exit.start(), exit.end()).isEmpty();
    seesNilEarly |= length.mayBeEmptyAt(exit);
  }

  private void note(String reason) {
    risk = risk != null ? risk : reason;
  }

  private View view(Occurrence use) {
    return switch (use.role()) {
      case APPENDED_TO -> viewOfAppend((Expr.Call) use.user());
      case ELEMENT_ADDRESSED -> View.ARRAY;
      case CAPACITY -> View.CAPACITY;
      default -> use.role().showsOnlyElements() ? View.ELEMENTS : viewOfValue(use.name());
    };
  }

  /** {@code s, s[0] = append(s, x), y} writes to the old array, which may now be the new one. */
  private View viewOfAppend(Expr.Call append) {
    if (Spans.indexAt(appendRegion.appends(), append.start()) < 0) {
      // In a branch that excludes the counted ones, the slice is as it was.
      return code.user(append) instanceof Stmt.Assign
              && append.start() >= appendRegion.end()
              && isSelfAppend(append)
          ? View.ELEMENTS
          : View.CAPACITY;
    } else if (!isSelfAppend(append)) {
      return viewOfValue(append);
    }
    Stmt.Assign assign = (Stmt.Assign) Objects.requireNonNull(code.user(append));
    return variable.occurrencesBetween(assign.start(), assign.values().get(0).start()).size() > 1
        ? View.CAPACITY
        : View.ELEMENTS;
  }

  private boolean isSelfAppend(Expr.Call append) {
    return code.user(append) instanceof Stmt.Assign assign
        && assign.targets().size() == assign.values().size()
        && variable.equals(
            code.local(assign.targets().get(Spans.indexAt(assign.values(), append.start()))));
  }

  /** Follows the slice through conversions and reslicing to where it ends up. */
  private View viewOfValue(Expr value) {
    Role role = code.facts().roleOf(value);
    Node user = code.user(value);
    if (role.showsOnlyElements()) {
      return View.ELEMENTS;
    } else if (role == Role.CAPACITY || role == Role.APPENDED_TO) {
      return View.CAPACITY;
    } else if (user instanceof Expr.Slice part && role == Role.SLICED) {
      return staysWithinLength(part) ? viewOfValue(part) : View.CAPACITY;
    } else if (user instanceof Expr.Call call && role == Role.CONVERTED) {
      return code.facts().structureOf(call) instanceof Type.Slice ? viewOfValue(call) : View.SLICE;
    } else if (user instanceof Expr.Call call && role == Role.PASSED) {
      boolean later = code.user(call) instanceof Stmt.Defer || code.user(call) instanceof Stmt.Go;
      return ReadOnlyCalls.appendsTo(code.facts(), call, value)
          ? View.CAPACITY
          : !later && ReadOnlyCalls.seesOnlyElements(code.facts(), call, value)
              ? View.ELEMENTS
              : View.SLICE;
    }
    return View.SLICE;
  }

  private boolean staysWithinLength(Expr.Slice part) {
    Expr bound = part.max() != null ? part.max() : part.high();
    Stmt statement = code.listed(part);
    Counts counts = new Counts(code);
    Count whole = counts.lengthOf(part.operand());
    return bound == null
        || (whole != null
            && statement != null
            && new PathConditions(code, statement)
                .isNonNegative(whole.minus(counts.valueOf(bound))));
  }
}

package noalias.fix.preallocate;

import java.util.Objects;
import noalias.query.AppendedSlice;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.TerminatingCalls;
import noalias.query.Write;
import noalias.query.flow.Use;
import noalias.query.length.AppendRegion;
import noalias.query.length.FinalLength;
import noalias.site.facts.Local;
import noalias.site.facts.Occurrence;
import noalias.syntax.Expr;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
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
    int since = start.isEmpty() ? appendRegion.home().start() : start.target().end();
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
    if (seesNil && start.make() != null && !start.isEmpty() && !length.fallsShort()) {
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
      default -> viewOfValue(use.name());
    };
  }

  /** {@code s, s[0] = append(s, x), y} writes to the old array, which may now be the new one. */
  private View viewOfAppend(Expr.Call append) {
    if (Spans.indexAt(appendRegion.appends(), append.start()) < 0) {
      // In a branch that excludes the counted ones, the slice is as it was.
      return append.start() >= appendRegion.end() && isSelfAppend(append)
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
    Expr target = Write.targetOf(code, append);
    return target != null && variable.equals(code.local(target));
  }

  private View viewOfValue(Expr value) {
    Use use = Use.of(code, value);
    return use.seesCapacity() ? View.CAPACITY : use.seesOnlyElements() ? View.ELEMENTS : View.SLICE;
  }
}

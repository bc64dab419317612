package noalias.rewrite;

import java.util.List;
import noalias.inspect.Code;
import noalias.inspect.Defers;
import noalias.inspect.FinalLength;
import noalias.inspect.Growth;
import noalias.inspect.Nodes;
import noalias.inspect.Purity;
import noalias.inspect.TripCount;
import noalias.inspect.Write;
import noalias.site.Semantics.TypeKind;
import noalias.syntax.Expr;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/** Makes the slice with its final capacity, just before its loop. */
final class Preallocation {
  private final Growth growth;
  private final Code code;
  private final FinalLength length;
  private final TripCount count;

  private Preallocation(Growth growth, FinalLength length, TripCount count) {
    this.growth = growth;
    this.code = growth.code();
    this.length = length;
    this.count = count;
  }

  static @Nullable Proposal propose(Growth growth, FinalLength length, boolean unsafeFixes) {
    TripCount count = length.soleCount();
    if (count == null) {
      return null;
    }
    for (Write write : growth.writes()) {
      if (write.kind() != Write.Kind.APPEND && write.length(growth.code()) != 0) {
        return null;
      }
    }
    Stmt.Block body = Nodes.functionBody(growth.function());
    // After a recovered panic, the caller would get an empty result where it got nil.
    if (body == null
        || growth.variable().isCaptured()
        || (growth.variable().isResult() && Defers.mayRecover(growth.code(), body))) {
      return null;
    }
    Preallocation preallocation = new Preallocation(growth, length, count);
    boolean safe = new PreallocationSafety(growth).isSafe(length, count);
    return safe || unsafeFixes ? preallocation.rewrite(safe) : null;
  }

  private @Nullable Proposal rewrite(boolean safe) {
    Rewrite rewrite = new Rewrite(code);
    Stmt home = growth.loop();
    Expr type = growth.type();
    if (type == null
        || Spans.indexAt(Nodes.statements(code.parent(home)), home.start()) < 0
        || growth.variable().declaration().start() > home.start()
        || !rewrite.isPlain(type)
        || !Purity.meansTheSameAt(code, type, home.start())) {
      return null;
    }
    rewrite.describe("preallocate " + length.describe());
    String capacity = capacity(rewrite);
    if (capacity == null) {
      return null;
    }
    String make = rewrite.predeclared("make") + "(" + code.source(type) + ", 0, " + capacity + ")";
    String name = growth.variable().name();
    Stmt start = length.start().statement(code);
    if (start != null && isReplaceable(rewrite, start, type, home)) {
      boolean declares = Nodes.same(length.start().target(), growth.variable().declaration());
      rewrite.replace(start, name + (declares ? " := " : " = ") + make);
      rewrite.move(start, home);
    } else if (Purity.meansTheSameAt(code, growth.variable().declaration(), home.start())) {
      rewrite.insertBefore(home, name + " = " + make);
    } else {
      return null;
    }
    return rewrite.finish(safe, List.of());
  }

  private boolean isReplaceable(Rewrite rewrite, Stmt start, Expr type, Stmt home) {
    Expr value = length.start().value();
    return DeclarationMove.isAlone(start)
        && rewrite.isPlain(start)
        && Nodes.same(code.parent(start), code.parent(home))
        && growth.variable().mentionsBetween(start.end(), home.start()).isEmpty()
        && (!growth.variable().isResult() || isNext(start, home))
        && (value == null || !Purity.mayHoldLastUse(code, value, type));
  }

  private boolean isNext(Stmt start, Stmt home) {
    List<Stmt> siblings = Nodes.statements(code.parent(home));
    return Spans.indexAt(siblings, start.start()) + 1 == Spans.indexAt(siblings, home.start());
  }

  private @Nullable String capacity(Rewrite rewrite) {
    if (count.isLength()) {
      rewrite.predeclared("len");
    }
    for (Expr operand : count.operands()) {
      if (Purity.isRepeatable(code, operand) && rewrite.isPlain(operand)) {
        continue;
      }
      // An array operand may go unevaluated, and evaluating it could panic.
      TypeKind kind = code.semantics().kindOf(operand);
      String name =
          growth.loop() instanceof Stmt.Range range
                  && Nodes.same(range.operand().unparen(), operand)
                  && kind != TypeKind.ARRAY
                  && kind != TypeKind.POINTER_TO_ARRAY
              ? Hoisting.rangeOperand(code, rewrite, range)
              : null;
      return name == null ? null : length.spell(unused -> name);
    }
    return length.spell(operand -> Spacing.ofArgument(code, operand));
  }
}

package noalias.stackbuffer;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import noalias.escape.Escapes;
import noalias.inline.Targets;
import noalias.ir.Call;
import noalias.ir.FuncRef;
import noalias.ir.Ir;
import noalias.ir.Literal;
import noalias.ir.Name;
import noalias.ir.Op;
import noalias.ir.Variable;
import noalias.site.storage.Answer;
import noalias.site.storage.Backing;
import noalias.site.storage.Backing.Source;
import noalias.site.storage.GrownSlice;
import noalias.site.storage.Home;
import noalias.stackbuffer.AppendOperands.Operand;

/** Where the arrays live that a slice is given other than by append, as {@code walk} decides. */
final class Starts {
  private static final int LARGEST_STACK_MAKE = 64 * 1024;

  private Starts() {}

  static List<Backing> of(Operand operand, long size, Escapes escapes) {
    List<Backing> starts = new ArrayList<>();
    if (!(operand.written() instanceof Name name)
        || name.variable.storage == Variable.Storage.PPARAM) {
      starts.add(foreign(operand.written()));
    }
    for (Ir value : operand.values()) {
      if (value.op == Op.OMAKESLICE || value.op == Op.OSLICELIT) {
        starts.add(made(value, size, escapes));
      } else if (isGrow(value)) {
        starts.add(
            new Backing(Source.GROW, value.at, Backing.VARIABLE, Home.HEAP, true, Answer.NO));
      } else {
        starts.add(foreign(value));
      }
    }
    return starts;
  }

  private static Backing foreign(Ir value) {
    return new Backing(Source.FOREIGN, value.at, Backing.VARIABLE, Home.UNKNOWN, true, Answer.NO);
  }

  private static boolean isGrow(Ir value) {
    return Call.written(value) instanceof Call call
        && call.function() instanceof FuncRef callee
        && callee.symbol.isSlicesGrow();
  }

  private static Backing made(Ir value, long size, Escapes escapes) {
    boolean literal = value.op == Op.OSLICELIT;
    long count = literal ? length(value) : constantCapacity(value);
    boolean fits =
        literal
            || (count == Backing.VARIABLE
                ? GrownSlice.bufferLength(size) > 0
                : size != 0 && count <= LARGEST_STACK_MAKE / Math.max(1, size));
    Escapes.Fate fate = fits ? escapes.of(value) : null;
    Source source = literal ? Source.LITERAL : Source.MAKE;
    if (fate == null || fate.escapes()) {
      return new Backing(source, value.at, count, Home.HEAP, true, Answer.NO);
    }
    boolean certain = fate.doubt() == null && (literal || size > 0);
    Home home = count == Backing.VARIABLE ? Home.BUFFER : Home.FIXED;
    return new Backing(source, value.at, count, home, certain, Answer.NO);
  }

  /** Escape analysis sees through variables that never change, and the length of a literal. */
  static long constantCapacity(Ir make) {
    Ir capacity = Targets.staticValue(make.capacity(), true);
    if (capacity.op == Op.OLEN) {
      Ir counted = Targets.staticValue(capacity.operand(), true);
      return counted.op == Op.OSLICELIT ? length(counted) : Backing.VARIABLE;
    }
    return constant(capacity);
  }

  private static long constant(Ir value) {
    BigInteger number = value instanceof Literal literal ? literal.value.integer() : null;
    return number == null || number.signum() < 0 || number.bitLength() >= Long.SIZE
        ? Backing.VARIABLE
        : number.longValue();
  }

  private static long length(Ir literal) {
    long next = 0;
    long length = 0;
    for (Ir element : literal.kids) {
      next = 1 + (element.op == Op.OKEY ? constant(element.operand()) : next);
      length = Math.max(length, next);
    }
    return length;
  }
}

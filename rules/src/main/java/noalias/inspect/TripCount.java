package noalias.inspect;

import java.math.BigInteger;
import java.util.List;
import noalias.site.Semantics.TypeKind;
import noalias.syntax.Expr;
import noalias.syntax.Operator;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * How often a loop runs: a term plus a constant.
 *
 * @param term the expression that it hangs on; absent if the count is constant
 * @param isLength whether the term stands for its own length
 * @param subtracted a second expression, taken from the term
 */
public record TripCount(
    @Nullable Expr term, boolean isLength, @Nullable Expr subtracted, long constant) {

  /** Null unless the count can be told before the loop starts. */
  static @Nullable TripCount of(Code code, Stmt loop) {
    if (loop instanceof Stmt.Range range) {
      return ofRange(code, range.operand().unparen());
    }
    return loop instanceof Stmt.For counting ? ofCounter(code, counting) : null;
  }

  private static @Nullable TripCount ofRange(Code code, Expr operand) {
    TypeKind kind = code.semantics().kindOf(operand);
    if (kind == TypeKind.SLICE && operand instanceof Expr.Composite literal) {
      long length = Write.literalLength(literal);
      return length < 0 ? null : new TripCount(null, false, null, length);
    }
    return switch (kind) {
      case SLICE, MAP, ARRAY, POINTER_TO_ARRAY -> new TripCount(operand, true, null, 0);
      case INTEGER -> value(code, operand);
      default -> null;
    };
  }

  /** {@code for i := a; i < b; i++}, its mirror image, and both with an inclusive bound. */
  private static @Nullable TripCount ofCounter(Code code, Stmt.For loop) {
    if (!(loop.init() instanceof Stmt.Assign init)
        || init.targets().size() != 1
        || !(loop.post() instanceof Stmt.Update step)
        || step.value() != null
        || !(loop.condition() instanceof Expr.Binary test)) {
      return null;
    }
    Variable counter = code.variable(init.targets().get(0));
    boolean up = step.operator() == Operator.ADD;
    boolean inclusive = test.operator() == (up ? Operator.LEQ : Operator.GEQ);
    if (counter == null
        || !counter.equals(code.variable(step.target()))
        || !counter.equals(code.variable(test.left()))
        || !(inclusive || test.operator() == (up ? Operator.LSS : Operator.GTR))
        || code.semantics().kindOf(test.left()) != TypeKind.INTEGER
        || counter.isChangedBetween(loop.body().start(), loop.end())
        || counter.isShared()
        || !isFixed(code, test.right(), loop)
        || !Purity.isRepeatable(code, init.values().get(0))) {
      return null;
    }
    TripCount high = value(code, up ? test.right() : init.values().get(0));
    TripCount low = value(code, up ? init.values().get(0) : test.right());
    if (high.term == null && low.term != null) {
      return null;
    }
    long constant = high.constant - low.constant + (inclusive ? 1 : 0);
    return new TripCount(high.term, false, low.term, constant);
  }

  private static boolean isFixed(Code code, Expr bound, Stmt.For loop) {
    for (Expr.Name name : Nodes.all(Expr.Name.class, bound)) {
      Variable variable = code.variable(name);
      if (variable != null && variable.isChangedBetween(loop.start(), loop.end())) {
        return false;
      }
    }
    return Purity.isRepeatable(code, bound);
  }

  private static TripCount value(Code code, Expr expression) {
    Expr bare = expression.unparen();
    Long constant = small(code, bare);
    // Any other constant keeps its spelling.
    if (constant != null && (bare instanceof Expr.Literal || bare instanceof Expr.Unary)) {
      return new TripCount(null, false, null, constant);
    }
    if (bare instanceof Expr.Binary sum
        && (sum.operator() == Operator.ADD || sum.operator() == Operator.SUB)
        && sum.right() instanceof Expr.Literal) {
      Long offset = small(code, sum.right());
      if (offset != null) {
        long signed = sum.operator() == Operator.ADD ? offset : -offset;
        return new TripCount(sum.left().unparen(), false, null, signed);
      }
    }
    return new TripCount(bare, false, null, 0);
  }

  private static @Nullable Long small(Code code, Expr expression) {
    BigInteger value = code.semantics().integerConstant(expression);
    return value == null || value.bitLength() > 24 ? null : value.longValue();
  }

  /** The count if it is the same on every run, as it is for an array. */
  public @Nullable Long fixed(Code code) {
    if (term == null) {
      return constant;
    }
    Long high = isLength ? arrayLength(code.semantics().typeName(term)) : small(code, term);
    Long low = subtracted == null ? Long.valueOf(0) : small(code, subtracted);
    return high == null || low == null ? null : high - low + constant;
  }

  private static @Nullable Long arrayLength(String typeName) {
    String type = typeName.substring(typeName.startsWith("*") ? 1 : 0);
    int end = type.startsWith("[") ? type.indexOf(']') : 0;
    return end > 1 && end < 9 && Character.isDigit(type.charAt(1))
        ? Long.parseLong(type, 1, end, 10)
        : null;
  }

  /** Whether it is neither negative nor larger than something that is already in memory. */
  boolean isBounded(Code code) {
    Long fixed = fixed(code);
    if (fixed != null) {
      return fixed >= 0;
    }
    Expr measured = isLength ? term : null;
    if (!isLength && term instanceof Expr.Call call && code.isPredeclared(call.function(), "len")) {
      measured = call.arguments().isEmpty() ? null : call.arguments().get(0);
    }
    // A *[1 << 40]T is a common view of foreign memory, whatever its real size.
    return constant >= 0
        && subtracted == null
        && measured != null
        && code.semantics().kindOf(measured) != TypeKind.POINTER_TO_ARRAY;
  }

  /** The expressions that it hangs on. */
  public List<Expr> operands() {
    if (term == null) {
      return List.of();
    }
    return subtracted == null ? List.of(term) : List.of(term, subtracted);
  }
}

package noalias.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression or a type. Only name resolution can tell them apart, as in {@code a[b](c)}. */
public sealed interface Expr extends Node {
  enum LiteralKind {
    INT,
    FLOAT,
    IMAGINARY,
    RUNE,
    STRING
  }

  enum Direction {
    BOTH,
    SEND,
    RECEIVE
  }

  record Name(int start, int end, String name) implements Expr {
    public boolean isBlank() {
      return name.equals("_");
    }
  }

  /** A basic literal. Its spelling is left in the source text until someone needs its value. */
  record Literal(int start, int end, LiteralKind kind) implements Expr {}

  /** A composite literal. The type is absent where an enclosing literal implies it. */
  record Composite(int start, int end, @Nullable Expr type, List<Expr> elements) implements Expr {}

  record KeyValue(int start, int end, Expr key, Expr value) implements Expr {}

  record FuncLit(int start, int end, FuncType type, Stmt.Block body) implements Expr {}

  record Paren(int start, int end, Expr inner) implements Expr {}

  record Selector(int start, int end, Expr operand, Name member) implements Expr {}

  /** An index expression, or an instantiation with one or more type arguments. */
  record Index(int start, int end, Expr operand, List<Expr> indices) implements Expr {}

  record Slice(
      int start, int end, Expr operand, @Nullable Expr low, @Nullable Expr high, @Nullable Expr max)
      implements Expr {}

  record TypeAssertion(int start, int end, Expr operand, Expr type) implements Expr {}

  /** A call or a conversion. {@code spread} is a final {@code ...}. */
  record Call(
      int start, int end, Expr function, int leftParen, List<Expr> arguments, boolean spread)
      implements Expr {}

  record Unary(int start, int end, Operator operator, Expr operand) implements Expr {}

  record Binary(int start, int end, Operator operator, Expr left, Expr right) implements Expr {}

  /** An array type. The length is absent for {@code [...]T}. */
  record ArrayType(int start, int end, @Nullable Expr length, Expr element) implements Expr {}

  record SliceType(int start, int end, Expr element) implements Expr {}

  record StructType(int start, int end, List<Field> fields) implements Expr {}

  /**
   * A signature. If variadic, the last parameter's type is the {@code T} of {@code ...T}. A
   * declaration's or method's signature starts at the parameters' parenthesis.
   */
  record FuncType(int start, int end, List<Field> parameters, boolean variadic, List<Field> results)
      implements Expr {}

  /** A method has one name and a {@link FuncType}; a union is a {@link Binary} {@code OR}. */
  record InterfaceType(int start, int end, List<Field> elements) implements Expr {}

  record MapType(int start, int end, Expr key, Expr value) implements Expr {}

  record ChanType(int start, int end, Direction direction, Expr element) implements Expr {}

  /** This expression without the parentheses around it. */
  default Expr unparen() {
    Expr expr = this;
    while (expr instanceof Paren paren) {
      expr = paren.inner();
    }
    return expr;
  }
}

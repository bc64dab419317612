package noalias.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import noalias.ir.FuncRef;
import noalias.ir.Global;
import noalias.ir.Ir;
import noalias.ir.Literal;
import noalias.ir.Op;
import noalias.ir.Variable;
import noalias.resolve.Builtin;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Observer;
import noalias.resolve.Symbol;
import noalias.resolve.Typed;
import noalias.resolve.Types;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.types.Basic;
import noalias.types.Constant;
import noalias.types.Type;
import noalias.types.Unresolved;
import org.jspecify.annotations.Nullable;

/** Dispatches on the kind of an expression, and lowers names. */
final class Expressions {
  private Expressions() {}

  /** A value or, as an {@code OTYPE}, a type. An untyped value is left for its context to type. */
  static Ir value(Lowering cx, Expr expression) {
    return FunctionValues.of(cx, callable(cx, expression));
  }

  /** A value in a context that expects {@code wanted}, which a literal without a type takes. */
  static Ir value(Lowering cx, Expr expression, @Nullable Type wanted) {
    return wanted != null && lacksType(expression)
        ? observed(cx, expression, Composites.literal(cx, (Expr.Composite) expression, wanted))
        : value(cx, expression);
  }

  /** A value as it is assigned to a variable of type {@code target}. */
  static Ir assigned(Lowering cx, Expr expression, Type target) {
    return Conversions.assign(cx, value(cx, expression, target), target);
  }

  static boolean lacksType(Expr expression) {
    return expression instanceof Expr.Composite literal && literal.type() == null;
  }

  static Ir valueOrAbsent(Lowering cx, @Nullable Expr expression, Node at) {
    return expression == null ? Ir.absent(at) : value(cx, expression);
  }

  static List<Ir> values(Lowering cx, List<Expr> expressions, IntFunction<@Nullable Type> wanted) {
    List<Ir> values = new ArrayList<>(expressions.size());
    for (Expr expression : expressions) {
      values.add(value(cx, expression, lacksType(expression) ? wanted.apply(values.size()) : null));
    }
    return values;
  }

  /** As {@link #value}, but a method or generic function is left as a call would take it. */
  static Ir callable(Lowering cx, Expr expression) {
    return observed(cx, expression, dispatch(cx, expression));
  }

  @SuppressWarnings("ReferenceEquality")
  static Ir observed(Lowering cx, Expr expression, Ir node) {
    Observer observer = cx.scope.observer();
    if (observer != Observer.NONE) {
      Constant value = node instanceof Literal literal ? literal.value : null;
      observer.typed(expression, new Typed(node.type, value), node.op == Op.OTYPE);
    }
    return node;
  }

  /** Something computed from an operand that is unresolved, or does not type-check. */
  static Ir unknown(Type from, Node at, Ir... operands) {
    return new Ir(Op.UNKNOWN, Unresolved.from(from), at, operands);
  }

  /** Whether it is unresolved, and may be a constant. */
  static boolean mayBeConstant(Ir node) {
    return (node.op == Op.UNKNOWN && node.kids.length == 0)
        || (node instanceof Literal literal && literal.value == Constant.Opaque.VALUE);
  }

  private static Ir dispatch(Lowering cx, Expr expression) {
    Symbol symbol = cx.scope.symbolOf(expression);
    if (symbol != null) {
      return named(symbol, expression);
    } else if (expression instanceof Expr.Selector selector) {
      return Selectors.select(cx, selector);
    } else if (expression instanceof Expr.Call call) {
      return Calls.call(cx, call);
    } else if (expression instanceof Expr.Binary binary) {
      return Operators.binary(cx, binary);
    } else if (expression instanceof Expr.Literal literal) {
      return LiteralValues.of(literal, cx.scope.file().text());
    } else if (expression instanceof Expr.Unary unary) {
      return Operators.unary(cx, unary);
    } else if (expression instanceof Expr.Index index) {
      return Indexing.index(cx, index);
    } else if (expression instanceof Expr.Paren paren) {
      return callable(cx, paren.inner());
    } else if (expression instanceof Expr.Slice slice) {
      return Indexing.slice(cx, slice);
    } else if (expression instanceof Expr.Composite composite) {
      return Composites.literal(cx, composite, Unresolved.INVALID);
    } else if (expression instanceof Expr.FuncLit literal) {
      return Functions.literal(cx, literal);
    } else if (expression instanceof Expr.TypeAssertion assertion) {
      Ir operand = value(cx, assertion.operand());
      return Dictionary.assertion(operand, Types.resolve(assertion.type(), cx.scope), assertion);
    }
    return Ir.leaf(Op.OTYPE, Types.resolve(expression, cx.scope), expression);
  }

  private static Ir named(Symbol symbol, Expr at) {
    if (symbol instanceof Variable variable) {
      return variable.use(at);
    } else if (symbol instanceof Symbol.Const constant) {
      Typed typed = constant.value().get();
      Constant value = typed.value();
      return new Literal(value != null ? value : Constant.Opaque.VALUE, typed.type(), at);
    } else if (symbol instanceof FuncSymbol function) {
      return new FuncRef(Op.ONAME, function, List.of(), function.signature(), at);
    } else if (symbol instanceof Symbol.TypeName name) {
      return Ir.leaf(Op.OTYPE, name.type().get(), at);
    } else if (symbol instanceof Symbol.Global global) {
      return new Global(global, at);
    } else if (symbol == Builtin.NIL) {
      return Ir.leaf(Op.ONIL, Basic.UNTYPED_NIL, at);
    }
    return Ir.leaf(
        Op.UNKNOWN,
        symbol instanceof Symbol.Missing missing
            ? new Unresolved(missing.name(), false)
            : Unresolved.INVALID,
        at);
  }
}

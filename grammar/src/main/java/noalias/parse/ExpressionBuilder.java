package noalias.parse;

import static noalias.parse.GoGrammar.*;

import java.util.ArrayList;
import java.util.List;
import noalias.syntax.Expr;
import noalias.syntax.Operator;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/** Builds expressions. The rules for headers have the same shape, and use the same methods. */
final class ExpressionBuilder extends Builder {
  private final Builders builders;
  private final boolean withoutTables;

  ExpressionBuilder(Derivation in, Builders builders, boolean withoutTables) {
    super(in);
    this.builders = builders;
    this.withoutTables = withoutTables;
  }

  /** The rule {@code expressions}. */
  List<Expr> expressions() {
    int limit = in.enter();
    return listFrom(expression(), limit);
  }

  /**
   * An expression and the expressions or types after it, with their commas and any trailing comma.
   */
  List<Expr> listFrom(Expr first, int limit) {
    if (!in.within(limit) || in.kind() != COMMA) {
      return List.of(first);
    }
    List<Expr> list = new ArrayList<>();
    list.add(first);
    while (in.accept(COMMA, limit) && in.atRule()) {
      list.add(in.rule() == RULE_type ? builders.types().type() : expression());
    }
    return freeze(list);
  }

  @Nullable Expr optionalExpression() {
    int rule = in.rule();
    return rule == RULE_expression || rule == RULE_header ? expression() : null;
  }

  Expr expression() {
    return binary(in.enter(), 1);
  }

  /** Climbs the precedences over the grammar's flat list of operands. */
  private Expr binary(int limit, int weakest) {
    Expr left = unary();
    while (in.within(limit)) {
      Operator operator = OperatorTokens.of(in.tokens, in.index());
      int precedence = OperatorTokens.precedence(operator);
      if (precedence < weakest) {
        break;
      }
      in.take();
      Expr right = binary(limit, precedence + 1);
      left = new Expr.Binary(left.start(), in.end(), operator, left, right);
    }
    return left;
  }

  private Expr unary() {
    if (in.atRule()) {
      return in.kind() == LBRACE ? composite(null) : primary();
    }
    int start = in.start();
    Operator operator = OperatorTokens.of(in.tokens, in.take());
    Expr operand = unary();
    Expr channel = operator == Operator.RECEIVE ? receiveOnly(start, operand) : null;
    return channel != null ? channel : new Expr.Unary(start, in.end(), operator, operand);
  }

  /**
   * The channel type that an arrow makes of what follows it, if it makes one. In {@code <-chan
   * <-chan T} each arrow belongs to the next {@code chan}, though the parser took the second with
   * the first.
   */
  private @Nullable Expr receiveOnly(int arrow, Expr operand) {
    if (!(operand instanceof Expr.ChanType channel)
        || channel.direction() == Expr.Direction.RECEIVE) {
      return null;
    }
    Expr element = channel.element();
    if (channel.direction() == Expr.Direction.SEND) {
      element = receiveOnly(in.tokens.starts[in.tokens.indexAt(element.start()) - 1], element);
    }
    return element == null
        ? null
        : new Expr.ChanType(arrow, channel.end(), Expr.Direction.RECEIVE, element);
  }

  /** The rules {@code primary}, {@code headerPrimary} and {@code call}. */
  Expr primary() {
    int limit = in.enter();
    Expr expr = in.kind() == IDENTIFIER ? name() : in.atRule() ? operand() : literal();
    while (in.within(limit)) {
      expr =
          switch (in.kind()) {
            case LPAREN -> call(expr);
            case DOT -> member(expr);
            case LBRACKET -> index(expr);
            default -> composite(expr);
          };
    }
    return expr;
  }

  Expr.Literal literal() {
    Expr.LiteralKind kind =
        switch (in.kind()) {
          case INT -> Expr.LiteralKind.INT;
          case STRING -> Expr.LiteralKind.STRING;
          case FLOAT -> Expr.LiteralKind.FLOAT;
          case IMAGINARY -> Expr.LiteralKind.IMAGINARY;
          default -> Expr.LiteralKind.RUNE;
        };
    return new Expr.Literal(in.start(), in.takeEnd(), kind);
  }

  private Expr operand() {
    int limit = in.enter();
    int start = in.start();
    if (in.accept(LPAREN)) {
      Expr inner = expression();
      return new Expr.Paren(start, in.takeEnd(), inner);
    }
    if (in.accept(FUNC)) {
      Expr.FuncType type = builders.types().signature(start);
      if (!in.within(limit)) {
        return type;
      }
      Stmt.Block body = builders.statements().block();
      return new Expr.FuncLit(start, in.end(), type, body);
    }
    Expr type = builders.types().typeLiteral();
    return in.within(limit) ? composite(type) : type;
  }

  private Expr member(Expr operand) {
    in.take();
    if (in.accept(LPAREN)) {
      Expr type = builders.types().type();
      return new Expr.TypeAssertion(operand.start(), in.takeEnd(), operand, type);
    }
    Expr.Name member = name();
    return new Expr.Selector(operand.start(), in.end(), operand, member);
  }

  private Expr call(Expr function) {
    int limit = in.enter();
    int leftParen = in.start();
    in.take();
    List<Expr> arguments = in.atRule() ? listFrom(expression(), limit) : List.of();
    boolean spread = in.accept(ELLIPSIS);
    in.accept(COMMA);
    return new Expr.Call(function.start(), in.takeEnd(), function, leftParen, arguments, spread);
  }

  private Expr index(Expr operand) {
    int limit = in.enter();
    in.take();
    Expr first = optionalExpression();
    if (first != null && in.kind() != COLON) {
      List<Expr> indices = listFrom(first, limit);
      return new Expr.Index(operand.start(), in.takeEnd(), operand, indices);
    }
    in.enter();
    in.take();
    Expr high = optionalExpression();
    Expr max = in.accept(COLON) ? expression() : null;
    return new Expr.Slice(operand.start(), in.takeEnd(), operand, first, high, max);
  }

  /** The rule {@code literalValue}. */
  Expr.Composite composite(@Nullable Expr type) {
    in.enter();
    int open = in.start();
    in.take();
    List<Expr> elements = new ArrayList<>();
    while (in.atRule()) {
      elements.add(element());
      in.accept(COMMA);
    }
    boolean leftOut =
        withoutTables && elements.isEmpty() && in.start() - open >= Scanner.TABLE_BYTES;
    int end = in.takeEnd();
    return new Expr.Composite(
        type == null ? open : type.start(),
        end,
        type,
        leftOut ? new LazyElements(in.tokens.text, open, end) : freeze(elements));
  }

  private Expr element() {
    in.enter();
    Expr first = expression();
    if (!in.accept(COLON)) {
      return first;
    }
    Expr value = expression();
    return new Expr.KeyValue(first.start(), in.end(), first, value);
  }
}

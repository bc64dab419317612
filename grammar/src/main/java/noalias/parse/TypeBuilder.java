package noalias.parse;

import static noalias.parse.GoGrammar.*;

import java.util.ArrayList;
import java.util.List;
import noalias.syntax.Expr;
import noalias.syntax.Field;
import noalias.syntax.Operator;

/** Builds types, signatures and type parameters. */
final class TypeBuilder extends Builder {
  private final Builders builders;

  TypeBuilder(Derivation in, Builders builders) {
    super(in);
    this.builders = builders;
  }

  /** The rules {@code type} and {@code embeddedField}. */
  Expr type() {
    int limit = in.enter();
    if (in.atRule()) {
      return typeLiteral();
    }
    if (in.kind() == IDENTIFIER) {
      return typeName(limit);
    }
    int start = in.start();
    int kind = in.tokens.kinds[in.take()];
    if (kind == FUNC) {
      return signature(start);
    }
    in.accept(CHAN);
    Expr inner = in.atRule() ? type() : typeName(limit);
    return switch (kind) {
      case STAR -> new Expr.Unary(start, in.end(), Operator.MUL, inner);
      case LPAREN -> new Expr.Paren(start, in.takeEnd(), inner);
      default -> new Expr.ChanType(start, in.end(), Expr.Direction.RECEIVE, inner);
    };
  }

  private Expr typeName(int limit) {
    int start = in.start();
    Expr type = name();
    if (in.accept(DOT, limit)) {
      Expr.Name member = name();
      type = new Expr.Selector(start, in.end(), type, member);
    }
    if (!in.within(limit)) {
      return type;
    }
    in.enter();
    in.take();
    List<Expr> arguments = new ArrayList<>();
    while (in.atRule()) {
      arguments.add(type());
      in.accept(COMMA);
    }
    return new Expr.Index(start, in.takeEnd(), type, freeze(arguments));
  }

  /** The rules {@code literalType}, {@code interfaceType} and {@code channelType}. */
  Expr typeLiteral() {
    int start = in.start();
    in.enter();
    if (in.atRule()) {
      in.enter();
    }
    int kind = in.tokens.kinds[in.take()];
    if (kind == LBRACKET) {
      return arrayOrSlice(start);
    }
    if (kind == CHAN) {
      Expr.Direction direction = in.accept(ARROW) ? Expr.Direction.SEND : Expr.Direction.BOTH;
      Expr element = type();
      return new Expr.ChanType(start, in.end(), direction, element);
    }
    in.take();
    if (kind == MAP) {
      Expr key = type();
      in.take();
      Expr value = type();
      return new Expr.MapType(start, in.end(), key, value);
    }
    List<Field> members = new ArrayList<>();
    while (in.atRule()) {
      members.add(kind == STRUCT ? field() : interfaceElement());
      in.accept(SEMICOLON);
    }
    return kind == STRUCT
        ? new Expr.StructType(start, in.takeEnd(), freeze(members))
        : new Expr.InterfaceType(start, in.takeEnd(), freeze(members));
  }

  private Expr arrayOrSlice(int start) {
    boolean isSlice = in.kind() == RBRACKET;
    in.accept(ELLIPSIS);
    Expr length = builders.expressions().optionalExpression();
    in.take();
    Expr element = type();
    return isSlice
        ? new Expr.SliceType(start, in.end(), element)
        : new Expr.ArrayType(start, in.end(), length, element);
  }

  private Field field() {
    int limit = in.enter();
    int start = in.start();
    List<Expr.Name> names = List.of();
    if (in.rule() == RULE_namedField) {
      in.enter();
      names = names();
    }
    Expr type = type();
    Expr.Literal tag = in.within(limit) ? builders.expressions().literal() : null;
    return new Field(start, in.end(), names, type, tag);
  }

  private Field interfaceElement() {
    in.enter();
    int start = in.start();
    if (in.rule() == RULE_union) {
      return finishField(start, List.of(), union());
    }
    in.enter();
    return finishField(start, List.of(name()), signature(in.start()));
  }

  private Expr union() {
    int limit = in.enter();
    Expr union = term();
    while (in.accept(BAR, limit)) {
      Expr term = term();
      union = new Expr.Binary(union.start(), in.end(), Operator.OR, union, term);
    }
    return union;
  }

  private Expr term() {
    int start = in.start();
    boolean approximate = in.accept(TILDE);
    Expr type = type();
    return approximate ? new Expr.Unary(start, in.end(), Operator.TILDE, type) : type;
  }

  /** The type parameters that stand here, if any do. */
  List<Field> typeParameters() {
    if (in.rule() != RULE_typeParameters) {
      return List.of();
    }
    in.enter();
    in.take();
    List<Field> parameters = new ArrayList<>();
    while (in.atRule()) {
      parameters.add(finishField(in.start(), names(), union()));
      in.accept(COMMA);
    }
    in.take();
    return freeze(parameters);
  }

  Field receiver() {
    in.enter();
    in.take();
    int start = in.start();
    List<Expr.Name> names = List.of();
    if (in.rule() == RULE_receiverName) {
      in.enter();
      names = List.of(name());
    }
    Field receiver = finishField(start, names, type());
    in.accept(COMMA);
    in.take();
    return receiver;
  }

  Expr.FuncType signature(int start) {
    int limit = in.enter();
    List<Field> parameters = new ArrayList<>();
    boolean variadic = parameters(parameters);
    List<Field> results = new ArrayList<>();
    if (in.within(limit) && in.rule() == RULE_type) {
      results.add(finishField(in.start(), List.of(), type()));
    } else if (in.within(limit)) {
      parameters(results);
    }
    return new Expr.FuncType(start, in.end(), freeze(parameters), variadic, freeze(results));
  }

  /** Adds to {@code fields}, and tells whether the last of them is variadic. */
  private boolean parameters(List<Field> fields) {
    in.enter();
    in.take();
    boolean named = in.rule() == RULE_namedParameters;
    boolean variadic = false;
    if (in.atRule()) {
      in.enter();
    }
    while (!in.accept(RPAREN)) {
      int start = in.start();
      List<Expr.Name> names = named ? names() : List.of();
      variadic = in.accept(ELLIPSIS);
      fields.add(finishField(start, names, type()));
      in.accept(COMMA);
    }
    return variadic;
  }

  private static Field finishField(int start, List<Expr.Name> names, Expr type) {
    return new Field(start, type.end(), names, type, null);
  }
}

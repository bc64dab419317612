package noalias.fix.rewrite;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.Set;
import noalias.parse.GoParser;
import noalias.source.SourceText;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Operator;

/**
 * Respaces a one-line expression for a new place. gofmt leaves out the spaces around arithmetic
 * inside an index or one of several arguments, and elsewhere those around the tighter operators of
 * an expression that mixes two kinds.
 */
public final class Spacing {
  private static final Set<String> OTHER_TOKENS = Set.of("/*", "&&", "&^", "++", "--");

  private final SourceText text;
  private final StringBuilder out = new StringBuilder();
  private int done;

  private Spacing(SourceText text, Expr expression) {
    this.text = text;
    this.done = expression.start();
  }

  /** As the only value of an assignment. */
  public static String ofStatement(String expression) {
    return respaced(expression, 1);
  }

  /** As one of several arguments. */
  public static String ofArgument(String expression) {
    return respaced(expression, 2);
  }

  private static String respaced(String expression, int depth) {
    boolean hasOperator = false;
    for (int i = 0; i < expression.length(); i++) {
      hasOperator |= "+-*/%&|^<>=:".indexOf(expression.charAt(i)) >= 0;
    }
    if (!hasOperator) {
      return expression;
    }
    SourceText text =
        new SourceText(Path.of(""), ("package p;var _=" + expression).getBytes(UTF_8));
    Decl.Group group = (Decl.Group) GoParser.outline(text).declarations().get(0).parse();
    Expr parsed = ((Decl.ValueSpec) group.specs().get(0)).values().get(0);
    return new Spacing(text, parsed).print(parsed, depth);
  }

  private String print(Expr expression, int depth) {
    visit(expression, depth);
    return out.append(text.slice(done, expression.end())).toString();
  }

  private void visit(Expr expression, int depth) {
    if (expression instanceof Expr.Binary binary) {
      binary(binary, depth);
    } else if (expression instanceof Expr.Paren paren) {
      visit(paren.inner(), Math.max(1, depth - 1));
    } else if (expression instanceof Expr.Unary unary) {
      visit(unary.operand(), depth);
    } else if (expression instanceof Expr.Selector selector) {
      visit(selector.operand(), depth);
    } else if (expression instanceof Expr.Index index) {
      visit(index.operand(), 1);
      visit(index.indices().get(0), depth + 1);
    } else if (expression instanceof Expr.Slice slice) {
      slice(slice, depth);
    } else if (expression instanceof Expr.Call call) {
      int inner = call.arguments().size() > 1 ? depth + 1 : depth;
      visit(call.function(), inner);
      for (Expr argument : call.arguments()) {
        visit(argument, inner);
      }
    }
  }

  private void slice(Expr.Slice slice, int depth) {
    Expr low = slice.low();
    Expr high = slice.high();
    if (low != null && high != null && slice.max() == null) {
      visit(slice.operand(), 1);
      visit(low, depth + 1);
      join(low, high, depth == 1 && (low instanceof Expr.Binary || high instanceof Expr.Binary));
      visit(high, depth + 1);
    }
  }

  private void binary(Expr.Binary binary, int depth) {
    int level = level(binary.operator());
    boolean tight = depth > 1 && level >= 4;
    boolean sameLevel =
        binary.left() instanceof Expr.Binary left && level(left.operator()) == level;
    visit(binary.left(), sameLevel ? depth : depth + 1);
    // Without a space, "a - -b" and "a / *p" would be other tokens.
    String operator = text.slice(binary.left().end(), binary.right().start()).strip();
    boolean fuses = OTHER_TOKENS.contains(operator + (char) text.bytes()[binary.right().start()]);
    join(binary.left(), binary.right(), !tight || fuses);
    visit(binary.right(), depth + 1);
  }

  private void join(Expr left, Expr right, boolean spaced) {
    String operator = text.slice(left.end(), right.start()).strip();
    out.append(text.slice(done, left.end()));
    out.append(spaced ? " " + operator + " " : operator);
    done = right.start();
  }

  private static int level(Operator operator) {
    return switch (operator) {
      case MUL, DIV, REM, SHL, SHR, AND, AND_NOT -> 5;
      case ADD, SUB, OR, XOR -> 4;
      case AND_AND -> 2;
      case OR_OR -> 1;
      default -> 3;
    };
  }
}

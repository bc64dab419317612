package noalias.rules.knownsize;

import java.util.List;
import noalias.fix.rewrite.Rewrite;
import noalias.query.Comments;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.Parameters;
import noalias.query.Purity;
import noalias.query.WorkspaceCode;
import noalias.site.facts.Facts;
import noalias.site.facts.Local;
import noalias.source.SourceText;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Operator;
import noalias.syntax.Stmt;
import noalias.types.Basic;
import noalias.types.Interface;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * A call that copies a string, which it gets in an interface, into bytes that the caller only turns
 * back into a string. The fix makes the call only for other types.
 *
 * @param read the statement that declares the bytes, and perhaps an error
 * @param last the test of that error, or else {@code read}
 * @param source the argument that may be a string
 * @param copy the callee's conversion to bytes
 * @param back the caller's conversion to a string
 */
record StringRoundTrip(
    DeclarationIndex code,
    Local bytes,
    Stmt.Assign read,
    Stmt last,
    Expr source,
    DeclarationIndex callee,
    Expr.Call copy,
    Expr.Call back) {

  static @Nullable StringRoundTrip of(DeclarationIndex code, Local bytes) {
    if (!(code.parent(bytes.declaration()) instanceof Stmt.Assign read)
        || !Nodes.same(read, code.listed(read))
        || !Nodes.same(read.targets().get(0), bytes.declaration())
        || read.values().size() != 1
        || !(read.values().get(0) instanceof Expr.Call call)
        || bytes.occurrences().size() != 1
        || !(bytes.occurrences().get(0).user() instanceof Expr.Call back)
        || !code.facts().isType(back.function())
        || code.facts().typeOf(back) != Basic.STRING) {
      return null;
    }
    List<Stmt> rest =
        Nodes.statements(code.parent(read)).stream()
            .filter(statement -> statement.start() >= read.start())
            .toList();
    int next = read.targets().size();
    boolean isShape =
        next < rest.size()
            && (next == 1 || (next == 2 && testsError(code, read, rest.get(1))))
            && comesFirst(code, back, rest.get(next))
            && maySkip(code, call);
    DeclarationIndex callee = isShape ? new WorkspaceCode(code).calledBy(code, call) : null;
    Stmt.TypeSwitch choice = callee == null ? null : firstSwitch(callee);
    if (callee == null || choice == null) {
      return null;
    }
    Local parameter = callee.local(choice.operand());
    Expr source = parameter == null ? null : Parameters.operandFor(code, call, parameter, callee);
    Expr.Call copy = copyOfString(callee, choice);
    return source != null
            && copy != null
            && isAny(code.facts().typeOf(source))
            && !isAsserted(code, source)
        ? new StringRoundTrip(code, bytes, read, rest.get(next - 1), source, callee, copy, back)
        : null;
  }

  /** Whether it is {@code if err != nil { ... }}, and nothing else has that error. */
  private static boolean testsError(DeclarationIndex code, Stmt.Assign read, Stmt statement) {
    Local error = code.local(read.targets().get(1));
    return error != null
        && Nodes.same(error.declaration(), read.targets().get(1))
        && error.occurrences().stream().allMatch(use -> use.end() <= statement.end())
        && error.equals(testedForNil(code, statement));
  }

  /** The variable of an {@code if v != nil} that has no other part. */
  private static @Nullable Local testedForNil(DeclarationIndex code, Stmt statement) {
    return statement instanceof Stmt.If test
            && test.init() == null
            && test.otherwise() == null
            && test.condition().unparen() instanceof Expr.Binary unequal
            && unequal.operator() == Operator.NEQ
            && code.facts().isNil(unequal.right())
        ? code.local(unequal.left())
        : null;
  }

  /**
   * Whether the statement starts by making the string. Nothing can change the bytes before that,
   * and it is not one of the conversions that the compiler makes without a copy.
   */
  private static boolean comesFirst(DeclarationIndex code, Expr operand, Stmt statement) {
    if (statement instanceof Stmt.Block block) {
      return !block.statements().isEmpty() && comesFirst(code, operand, block.statements().get(0));
    }
    Node user = code.user(operand);
    List<Expr> operands;
    if (user instanceof Expr.Call call && code.facts().calleeOf(call) != null) {
      operands = call.arguments();
      return Purity.isRepeatable(code, call.function())
          && areStableBut(code, operand, operands)
          && comesFirst(code, call, statement);
    } else if (user instanceof Stmt.Assign assign
        && assign.targets().stream().allMatch(Expr.Name.class::isInstance)) {
      operands = assign.values();
    } else if (user instanceof Stmt.Return exit) {
      operands = exit.results();
    } else {
      return user instanceof Stmt.Expression && Nodes.same(user, statement);
    }
    return Nodes.same(user, statement) && areStableBut(code, operand, operands);
  }

  private static boolean areStableBut(DeclarationIndex code, Expr one, List<Expr> operands) {
    return operands.stream()
        .allMatch(each -> Nodes.same(each.unparen(), one) || isStable(code, each));
  }

  private static boolean isStable(DeclarationIndex code, Expr expression) {
    return Purity.isStable(code, expression, expression.start(), expression.end());
  }

  /** Whether working out the function and its arguments does nothing, not even panic. */
  private static boolean maySkip(DeclarationIndex code, Expr.Call call) {
    return code.facts().symbolOf(call.function()) != null
        && call.arguments().stream().allMatch(argument -> isStable(code, argument));
  }

  /** The type switch that the function starts with, perhaps under a test of its operand for nil. */
  private static Stmt.@Nullable TypeSwitch firstSwitch(DeclarationIndex callee) {
    Stmt first = firstOf(Nodes.functionBody(callee.root()));
    Local tested = first == null ? null : testedForNil(callee, first);
    first = tested != null && first instanceof Stmt.If test ? firstOf(test.then()) : first;
    return first instanceof Stmt.TypeSwitch choice
            && choice.init() == null
            && (tested == null || tested.equals(callee.local(choice.operand())))
        ? choice
        : null;
  }

  private static @Nullable Stmt firstOf(@Nullable Node block) {
    return Nodes.statements(block).stream().findFirst().orElse(null);
  }

  /** The conversion in {@code case string: return []byte(v), nil}, if a string gets there. */
  private static Expr.@Nullable Call copyOfString(DeclarationIndex callee, Stmt.TypeSwitch choice) {
    Facts facts = callee.facts();
    for (Stmt.Case clause : choice.cases()) {
      List<Type> types = clause.values().stream().map(facts::typeOf).toList();
      if (types.equals(List.of(Basic.STRING))) {
        return firstOf(clause) instanceof Stmt.Return exit
                && !exit.results().isEmpty()
                && exit.results().stream().skip(1).allMatch(facts::isNil)
                && exit.results().get(0) instanceof Expr.Call copy
                && facts.isType(copy.function())
                && copy.arguments().size() == 1
                && Nodes.same(
                    facts.declarationOf(facts.symbolOf(copy.arguments().get(0))), choice.binding())
            ? copy
            : null;
      } else if (!clause.values().stream().allMatch(type -> excludesString(callee, type))) {
        return null;
      }
    }
    return null;
  }

  private static boolean excludesString(DeclarationIndex callee, Expr spelled) {
    Type type = callee.facts().typeOf(spelled).underlying();
    return callee.facts().isNil(spelled)
        || type instanceof Type.Slice
        || type instanceof Type.Pointer
        || (type instanceof Interface face && !face.typeSet().methods().isEmpty());
  }

  /** The fix asserts its type too, so this keeps it from being made twice. */
  private static boolean isAsserted(DeclarationIndex code, Expr source) {
    Local variable = code.local(source);
    return variable == null
        || variable.occurrences().stream()
            .anyMatch(use -> code.user(use.name()) instanceof Expr.TypeAssertion);
  }

  private static boolean isAny(Type type) {
    return type.underlying() instanceof Interface face && face.isEmpty();
  }

  /** Null if the statements cannot be indented as they are. */
  @Nullable Rewrite rewrite() {
    SourceText text = code.text();
    Rewrite rewrite = new Rewrite(code);
    int end = rewrite.comments().endWithComment(last);
    if (!Comments.startsLine(text, read.start())
        || Comments.skipSpaces(text, end) != text.lineEnd(text.line(end))
        || rewrite.source(read.start(), end).contains("`")) {
      return null;
    }
    String string = rewrite.words().type(Basic.STRING, read);
    String value = rewrite.words().freshName("text", "str");
    String isString = rewrite.words().freshName("isString");
    String next = rewrite.lineBreak(read);
    String moved = rewrite.source(read.start(), end).replaceAll("\n(?![\r\n])", "\n\t");
    rewrite.replace(back, value);
    rewrite.replace(
        read.start(),
        end,
        String.join(
            next,
            "%s, %s := %s.(%s)".formatted(value, isString, code.source(source), string),
            "if !" + isString + " {",
            "\t" + moved,
            "\t%s = %s(%s)"
                .formatted(value, rewrite.words().type(Basic.STRING, back), bytes.name()),
            "}"));
    return rewrite;
  }
}

package noalias.query;

import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import noalias.resolve.Symbol;
import noalias.site.facts.Facts;
import noalias.site.facts.Local;
import noalias.site.facts.Occurrence;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Operator;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.types.Basic;
import noalias.types.Constant;
import noalias.types.MemberLookup;
import noalias.types.Type;
import noalias.types.Unresolved;
import org.jspecify.annotations.Nullable;

/** What it means that a function returns before its loop has ended. */
public final class EarlyReturns {
  public enum Kind {
    /** It returns an error, or panics. */
    ERROR,
    /** It reports a failure in some other way, as {@code return nil, false} does. */
    FAILURE,
    /** It has its answer. */
    SUCCESS
  }

  private static final int CONSTRUCTOR_NODES = 200;

  /** A context's error is asked for once it is done. */
  private static final Set<String> MAKE_ERRORS =
      Set.of("errors.New", "fmt.Errorf", "context.Context.Err");

  private EarlyReturns() {}

  public static Kind of(DeclarationIndex code, Stmt.Return exit) {
    List<Expr> types = Nodes.resultTypes(code.function(exit));
    List<Expr> results = exit.results();
    if (!types.isEmpty() && isError(code.facts().typeOf(Nodes.last(types)))) {
      if (results.isEmpty()) {
        List<Expr.Name> names = Nodes.last(Nodes.results(code.function(exit))).names();
        return !names.isEmpty() && isSetOrTested(code, Nodes.last(names), exit)
            ? Kind.ERROR
            : Kind.SUCCESS;
      }
      if (results.size() == types.size() && isFailure(code, Nodes.last(results), exit)) {
        return Kind.ERROR;
      }
      boolean givesUp =
          results.size() > 1
              && isZero(code.facts(), results.get(0))
              && !code.facts().isNil(Nodes.last(results));
      return givesUp || followsError(code, exit, null) ? Kind.FAILURE : Kind.SUCCESS;
    }
    boolean givesNothing = !results.isEmpty();
    for (Expr result : results) {
      givesNothing &= isZero(code.facts(), result);
    }
    boolean saysFalse =
        results.size() > 1 && code.facts().constantOf(Nodes.last(results)) == Constant.Bool.FALSE;
    return givesNothing || saysFalse || followsError(code, exit, null)
        ? Kind.FAILURE
        : Kind.SUCCESS;
  }

  /** Whether a type is {@code error}, or has its method. */
  public static boolean isError(Type type) {
    return MemberLookup.find(type, "Error", "").type() instanceof Type.Signature method
        && method.parameters().isEmpty()
        && method.results().equals(List.of(Basic.STRING));
  }

  private static boolean isFailure(DeclarationIndex code, Expr error, Stmt.Return exit) {
    return code.local(error) != null
        ? isSetOrTested(code, error, exit)
        : isNeverNil(code.facts(), error, 0)
            || (!code.facts().isNil(error) && followsError(code, exit, null));
  }

  /** A sentinel, a value of a concrete type, or what a function that only makes errors gives. */
  private static boolean isNeverNil(Facts facts, Expr error, int depth) {
    Type type = facts.typeOf(error);
    if (facts.symbolOf(error) instanceof Symbol.Global
        || !(type.isInterface()
            || type.isUntyped()
            || type.underlying() instanceof Unresolved
            || type instanceof Type.Tuple)) {
      return true;
    }
    Callee callee =
        error.unparen() instanceof Expr.Call call && depth < Callee.DEEPEST
            ? Callee.of(facts, call)
            : null;
    if (callee == null || MAKE_ERRORS.contains(callee.qualifiedName())) {
      return callee != null;
    }
    Facts body = callee.read(CONSTRUCTOR_NODES);
    for (Stmt.Return exit :
        body == null ? List.<Stmt.Return>of() : Nodes.own(Stmt.Return.class, body.declaration())) {
      if (exit.results().size() != 1
          || !isNeverNil(Objects.requireNonNull(body), exit.results().get(0), depth + 1)) {
        return false;
      }
    }
    return body != null;
  }

  private static boolean isSetOrTested(DeclarationIndex code, Expr error, Stmt.Return exit) {
    Local variable = code.local(error);
    Node block = code.parent(exit);
    if (variable == null || block == null) {
      return false;
    }
    List<Occurrence> changes = Spans.between(variable.changes(), block.start(), exit.start());
    Expr.Name set = changes.isEmpty() ? variable.declaration() : Nodes.last(changes).name();
    Expr value = Spans.contains(block, set.start()) ? Write.valueOf(code, set) : null;
    return followsError(code, exit, variable)
        || (value != null && isNeverNil(code.facts(), value, 0));
  }

  /** Whether the return is under {@code if err != nil}, for that variable or for any error. */
  private static boolean followsError(
      DeclarationIndex code, Stmt.Return exit, @Nullable Local variable) {
    for (Node outer = code.parent(exit);
        outer != null && Nodes.loopBody(outer) == null && !(outer instanceof Expr.FuncLit);
        outer = code.parent(outer)) {
      if (outer instanceof Stmt.If choice
          && Spans.contains(choice.then(), exit.start())
          && testsError(code, choice.condition(), variable)) {
        return true;
      }
    }
    return false;
  }

  private static boolean testsError(
      DeclarationIndex code, Expr condition, @Nullable Local variable) {
    if (!(condition.unparen() instanceof Expr.Binary test)) {
      return false;
    } else if (test.operator() == Operator.AND_AND) {
      return testsError(code, test.left(), variable) || testsError(code, test.right(), variable);
    }
    return test.operator() == Operator.NEQ
        && code.facts().isNil(test.right())
        && (variable == null
            ? isError(code.facts().typeOf(test.left()))
            : variable.equals(code.local(test.left())));
  }

  private static boolean isZero(Facts facts, Expr value) {
    Constant constant = facts.constantOf(value);
    return facts.isNil(value)
        || constant == Constant.Bool.FALSE
        || BigInteger.ZERO.equals(facts.integerOf(value))
        || (constant instanceof Constant.Text text && text.bytes().isEmpty())
        || (value.unparen() instanceof Expr.Composite literal && literal.elements().isEmpty());
  }
}

package noalias.query;

import java.math.BigInteger;
import java.util.List;
import noalias.site.facts.Facts;
import noalias.site.facts.Local;
import noalias.syntax.Expr;
import noalias.syntax.Operator;
import noalias.syntax.Stmt;
import noalias.types.Basic;
import noalias.types.Constant;
import noalias.types.MemberLookup;
import noalias.types.Type;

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

  private EarlyReturns() {}

  static Kind of(DeclarationIndex code, Stmt.Return exit) {
    List<Expr> types = Nodes.resultTypes(code.function(exit));
    List<Expr> results = exit.results();
    if (!types.isEmpty() && isError(code.facts().typeOf(Nodes.last(types)))) {
      // A result of a concrete type may be a nil pointer, which reports no error.
      boolean isBoxed = code.facts().typeOf(Nodes.last(types)).isInterface();
      if (results.isEmpty()) {
        List<Expr.Name> names = Nodes.last(Nodes.results(code.function(exit))).names();
        return !names.isEmpty()
                && (isBoxed || NonNilErrors.isUnderTest(code, exit))
                && NonNilErrors.isAt(code, Nodes.last(names), exit)
            ? failing(code, exit)
            : Kind.SUCCESS;
      }
      if (results.size() == types.size()
          && (isBoxed
              || (Nodes.last(results) instanceof Expr.Unary made && made.operator() == Operator.AND)
              || NonNilErrors.isUnderTest(code, exit))
          && NonNilErrors.isAt(code, Nodes.last(results), exit)) {
        return failing(code, exit);
      }
      boolean givesUp =
          results.size() > 1
              && isZero(code.facts(), results.get(0))
              && !code.facts().isNil(Nodes.last(results));
      return givesUp || NonNilErrors.isUnderTest(code, exit) ? Kind.FAILURE : Kind.SUCCESS;
    }
    boolean givesNothing = !results.isEmpty();
    for (Expr result : results) {
      givesNothing &= isZero(code.facts(), result);
    }
    boolean saysFalse =
        results.size() > 1 && code.facts().constantOf(Nodes.last(results)) == Constant.Bool.FALSE;
    return givesNothing || saysFalse || NonNilErrors.isUnderTest(code, exit)
        ? Kind.FAILURE
        : Kind.SUCCESS;
  }

  /** Whether a type is {@code error}, or has its method. */
  public static boolean isError(Type type) {
    return MemberLookup.find(type, "Error", "").type() instanceof Type.Signature method
        && method.parameters().isEmpty()
        && method.results().equals(List.of(Basic.STRING));
  }

  private static boolean isZero(Facts facts, Expr value) {
    Constant constant = facts.constantOf(value);
    return facts.isNil(value)
        || constant == Constant.Bool.FALSE
        || BigInteger.ZERO.equals(facts.integerOf(value))
        || (constant instanceof Constant.Text text && text.bytes().isEmpty())
        || (value.unparen() instanceof Expr.Composite literal && literal.elements().isEmpty());
  }

  /** A deferred call may take the error back. */
  private static Kind failing(DeclarationIndex code, Stmt.Return exit) {
    List<Expr.Name> names = Nodes.last(Nodes.results(code.function(exit))).names();
    Local error = names.isEmpty() ? null : code.local(Nodes.last(names));
    boolean mayBeReset =
        error != null
            && (error.isAddressedBefore(Integer.MAX_VALUE)
                || error.changes().stream()
                    .anyMatch(
                        change ->
                            !Nodes.same(change.function(), error.function())
                                && !NonNilErrors.isGivenAt(code, change.name())));
    return mayBeReset ? Kind.FAILURE : Kind.ERROR;
  }
}

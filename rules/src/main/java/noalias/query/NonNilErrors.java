package noalias.query;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import noalias.resolve.Symbol;
import noalias.site.facts.Facts;
import noalias.site.facts.Local;
import noalias.site.facts.Occurrence;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Operator;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.types.Type;
import noalias.types.Unresolved;
import org.jspecify.annotations.Nullable;

/** Whether an error is surely not nil. */
final class NonNilErrors {
  private static final int CONSTRUCTOR_NODES = 200;

  private static final Set<String> MAKE_ERRORS = Set.of("errors.New", "fmt.Errorf");

  private final DeclarationIndex code;
  private final int depth;

  /** Whether the declaration is a callee whose caller gives it only such errors. */
  private final boolean getsErrors;

  private NonNilErrors(DeclarationIndex code, int depth, boolean getsErrors) {
    this.code = code;
    this.depth = depth;
    this.getsErrors = getsErrors;
  }

  static boolean isAt(DeclarationIndex code, Expr error, Node place) {
    return new NonNilErrors(code, 0, false).holds(error, place);
  }

  /** Whether the value that is assigned to a target is one. */
  static boolean isGivenAt(DeclarationIndex code, Expr target) {
    Expr value = Write.valueOf(code, target);
    return value != null && isAt(code, value, target);
  }

  /** Whether the place is under {@code if err != nil}, for any error. */
  static boolean isUnderTest(DeclarationIndex code, Node place) {
    return test(
            code, place, Operator.NEQ, tested -> EarlyReturns.isError(code.facts().typeOf(tested)))
        != null;
  }

  /** A sentinel, a value of a concrete type, a tested variable, or what a constructor gives. */
  private boolean holds(Expr error, Node place) {
    Type type = code.facts().typeOf(error);
    Local variable = code.local(error);
    if (variable != null && type.isInterface()) {
      return variableHolds(variable, place);
    } else if (error.unparen() instanceof Expr.Call call && type.isInterface()) {
      return resultHolds(call, place);
    }
    return test(
                code,
                place,
                Operator.NEQ,
                tested -> code.identity(tested).equals(code.identity(error)))
            != null
        || !(type.isInterface()
            || type.isUntyped()
            || type.underlying() instanceof Unresolved
            || type instanceof Type.Tuple)
        || (code.facts().symbolOf(error) instanceof Symbol.Global global && isSentinel(global));
  }

  private boolean isSentinel(Symbol.Global variable) {
    return depth < Callee.DEEPEST
        && code.once(
            List.of(Sentinels.class, variable.packagePath(), variable.name()),
            () -> {
              Place value = Sentinels.valueOf(code, variable);
              return value != null
                  && new NonNilErrors(value.code(), depth + 1, false)
                      .holds((Expr) value.node(), value.node());
            });
  }

  private boolean variableHolds(Local variable, Node place) {
    Stmt.If test = test(code, place, Operator.NEQ, tested -> variable.equals(code.local(tested)));
    List<Occurrence> changes = Spans.between(variable.changes(), 0, place.start());
    Expr.Name set = changes.isEmpty() ? variable.declaration() : Nodes.last(changes).name();
    if (test != null
        ? set.start() < test.then().start()
        : getsErrors && variable.isParameter() && changes.isEmpty()) {
      return true;
    }
    Stmt setting = code.listed(set);
    Expr value = Write.valueOf(code, set);
    return setting != null
        && value != null
        && Spans.contains(Objects.requireNonNull(code.parent(setting)), place.start())
        && holds(value, setting);
  }

  /** A wrapper returns nil only under {@code if err == nil}. */
  private boolean resultHolds(Expr.Call call, Node place) {
    Callee callee = depth < Callee.DEEPEST ? Callee.of(code.facts(), call) : null;
    if (callee == null || MAKE_ERRORS.contains(callee.qualifiedName())) {
      return callee != null;
    }
    if (callee.qualifiedName().equals("context.Context.Err")) {
      return isDone(call, place);
    }
    Facts facts = callee.read(CONSTRUCTOR_NODES);
    if (facts == null) {
      return false;
    }
    boolean givesErrors =
        call.arguments().stream()
            .allMatch(
                argument ->
                    !code.facts().isNil(argument)
                        && (!EarlyReturns.isError(code.facts().typeOf(argument))
                            || holds(argument, place)));
    DeclarationIndex body = new DeclarationIndex(facts);
    NonNilErrors inner = new NonNilErrors(body, depth + 1, givesErrors);
    return Nodes.own(Stmt.Return.class, facts.declaration()).stream()
        .allMatch(
            exit ->
                exit.results().size() == 1
                    && (inner.holds(exit.results().get(0), exit)
                        || test(
                                body,
                                exit,
                                Operator.EQL,
                                tested ->
                                    EarlyReturns.isError(facts.typeOf(tested))
                                        && inner.holds(tested, tested))
                            != null));
  }

  /** A context has an error under {@code case <-ctx.Done()}, and keeps one that it has had. */
  private boolean isDone(Expr.Call error, Node place) {
    for (Node outer = code.parent(place); outer != null; outer = code.parent(outer)) {
      if (outer instanceof Stmt.CommCase clause
          && clause.communication() instanceof Stmt.Expression waiting
          && waiting.expression() instanceof Expr.Unary receive
          && receive.operand() instanceof Expr.Call done
          && done.function() instanceof Expr.Selector channel
          && error.function() instanceof Expr.Selector method
          && code.identity(channel.operand()).equals(code.identity(method.operand()))) {
        return true;
      }
    }
    return test(
            code, place, Operator.NEQ, tested -> code.identity(tested).equals(code.identity(error)))
        != null;
  }

  /** The nearest {@code if} around the place that compares such an operand with nil. */
  private static Stmt.@Nullable If test(
      DeclarationIndex code, Node place, Operator operator, Predicate<Expr> operand) {
    for (Node outer = code.parent(place);
        outer != null && Nodes.loopBody(outer) == null && !(outer instanceof Expr.FuncLit);
        outer = code.parent(outer)) {
      if (outer instanceof Stmt.If choice
          && Spans.contains(choice.then(), place.start())
          && compares(code, choice.condition(), operator, operand)) {
        return choice;
      }
    }
    return null;
  }

  private static boolean compares(
      DeclarationIndex code, Expr condition, Operator operator, Predicate<Expr> operand) {
    if (!(condition.unparen() instanceof Expr.Binary test)) {
      return false;
    } else if (test.operator() == Operator.AND_AND) {
      return compares(code, test.left(), operator, operand)
          || compares(code, test.right(), operator, operand);
    }
    return test.operator() == operator
        && code.facts().isNil(test.right())
        && operand.test(test.left());
  }
}

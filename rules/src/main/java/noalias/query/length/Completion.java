package noalias.query.length;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import noalias.query.CallWalk;
import noalias.query.Callee;
import noalias.query.DeclarationIndex;
import noalias.query.ReadOnlyCalls;
import noalias.resolve.Builtin;
import noalias.resolve.FuncSymbol;
import noalias.site.facts.Facts;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.syntax.Trees;
import noalias.types.Basic;
import noalias.types.MemberLookup;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * Whether code surely runs to its end: it does not leave, block or panic. What is not listed may.
 */
public final class Completion implements CallWalk.Judge {
  private static final Pattern TOTAL =
      Pattern.compile(
          "(math|unicode|fmt|errors)\\.\\w+|strconv\\.(Itoa|Quote)|strings\\.(ToUpper|ToLower|TrimSpace)");

  private final DeclarationIndex origin;
  private final IdentityHashMap<Stmt, PathConditions> conditions = new IdentityHashMap<>();

  private Completion(DeclarationIndex origin) {
    this.origin = origin;
  }

  /** The first node at which these may stop, or null. */
  public static @Nullable Node firstObstacle(DeclarationIndex code, List<? extends Node> nodes) {
    CallWalk walk = new CallWalk(code, new Completion(code));
    Node[] found = {null};
    for (Node root : nodes) {
      Trees.walk(
          root,
          node -> {
            found[0] =
                found[0] == null && !(code.affords(1) && walk.allows(code, node)) ? node : found[0];
            return found[0] == null && !(node instanceof Expr.FuncLit);
          });
    }
    return found[0];
  }

  @Override
  public boolean allows(DeclarationIndex code, Node node) {
    Facts facts = code.facts();
    if (node instanceof Expr.Call call) {
      return completes(code, call);
    } else if (node instanceof Expr expression) {
      Stmt statement = code.listed(expression);
      return statement == null
          || facts.isType(expression)
          || !Panics.mayItself(
              code,
              expression,
              () ->
                  conditions.computeIfAbsent(
                      statement, unused -> new PathConditions(code, statement)));
    } else if (node instanceof Stmt.For || node instanceof Stmt.Range) {
      TripCount trips = TripCount.of(code, (Stmt) node);
      return trips != null
          && trips.stride().isAtLeast(1)
          && !(node instanceof Stmt.Range range
              && facts.structureOf(range.operand()) instanceof Type.Pointer);
    } else if (node instanceof Stmt.Update update) {
      return !Panics.mayDivideByZero(facts, update.operator(), update.value());
    } else if (node instanceof Stmt.Switch choice) {
      return choice.tag() == null || facts.structureOf(choice.tag()) instanceof Basic;
    } else if (node instanceof Stmt.Return) {
      return code != origin;
    } else if (node instanceof Stmt.Branch branch) {
      return branch.label() == null;
    }
    return !(node instanceof Stmt.Send
        || node instanceof Stmt.Select
        || node instanceof Stmt.Go
        || node instanceof Stmt.Defer);
  }

  private boolean completes(DeclarationIndex code, Expr.Call call) {
    Facts facts = code.facts();
    if (facts.isType(call.function())) {
      return !(MemberLookup.pointee(facts.structureOf(call)).structure() instanceof Type.Array);
    } else if (facts.symbolOf(call.function()) instanceof Builtin builtin) {
      return switch (builtin) {
        case LEN, CAP, MIN, MAX, NEW, APPEND, COPY, COMPLEX, REAL, IMAG -> true;
        case MAKE ->
            call.arguments().stream()
                .skip(1)
                .allMatch(size -> facts.constantOf(size) != null || facts.calls(size, Builtin.LEN));
        default -> false;
      };
    }
    // A function that may call itself need not come back, so a callee may call only libraries.
    FuncSymbol callee = facts.calleeOf(call);
    return callee != null
        && (ReadOnlyCalls.isPure(facts, call)
            || (code == origin
                && !(callee.file().text() == code.text()
                    && Spans.contains(callee.outline(), call.start()))));
  }

  @Override
  public boolean allowsForeign(DeclarationIndex code, Expr.Call call, String packagePath) {
    return ReadOnlyCalls.isPure(code.facts(), call)
        && TOTAL
            .matcher(Objects.requireNonNull(Callee.of(code.facts(), call)).qualifiedName())
            .matches();
  }
}

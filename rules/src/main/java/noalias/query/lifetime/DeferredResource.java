package noalias.query.lifetime;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import noalias.query.DeclarationIndex;
import noalias.query.EarlyReturns;
import noalias.query.Nodes;
import noalias.query.ReadOnlyCalls;
import noalias.query.Write;
import noalias.site.facts.Local;
import noalias.site.facts.Occurrence;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.types.Basic;
import noalias.types.Type;

/**
 * What a deferred call in a loop releases. It is finished with at the end of the iteration if
 * nothing keeps it, and the iteration both acquires and uses it. What the iteration does not
 * acquire, such as a lock, is finished with only if no work follows the loop.
 */
public final class DeferredResource {
  private final DeclarationIndex code;
  private final Stmt.Defer defer;
  private final Stmt loop;

  /** The variables of the iteration that name the resource. */
  private final Set<Local> names = new LinkedHashSet<>();

  private boolean isAcquired;

  private DeferredResource(DeclarationIndex code, Stmt.Defer defer, Stmt loop) {
    this.code = code;
    this.defer = defer;
    this.loop = loop;
  }

  /** Whether code after the iteration may need it. */
  public static boolean isNeededLater(DeclarationIndex code, Stmt.Defer defer, Stmt loop) {
    return new DeferredResource(code, defer, loop).isNeededLater();
  }

  private boolean isNeededLater() {
    for (Expr.Name name : code.namesIn(defer)) {
      Local variable = code.local(name);
      boolean isOwn = variable != null && Spans.contains(defer, variable.declaration().start());
      if (variable != null && !isOwn && add(variable)) {
        return true;
      }
    }
    Holders holders = new Holders(code, names);
    if (new Retention(code, loop, holders, 0).keeper() != null || leadsToNextIteration()) {
      return true;
    }
    return isAcquired ? !isUsedAfterDefer(holders) : hasWorkAfterLoop();
  }

  /** As {@code n = n.next} does, which must read {@code n} while it is still locked. */
  private boolean leadsToNextIteration() {
    return loop instanceof Stmt.For counted
        && counted.post() != null
        && code.namesIn(counted.post()).stream()
            .map(code::local)
            .anyMatch(
                read -> read != null && names.contains(read) && !Holders.isNumber(read.type()));
  }

  /** Notes a variable and where its value came from. Tells if a write of it outlives the loop. */
  private boolean add(Local variable) {
    List<Occurrence> changes = Spans.between(variable.changes(), loop.start(), defer.start());
    if (EarlyReturns.isError(variable.type())) {
      return false;
    } else if (!Spans.contains(loop, variable.declaration().start())) {
      return !changes.isEmpty() && !Holders.isNumber(variable.type());
    } else if (!names.add(variable)) {
      return false;
    }
    Expr.Name written = changes.isEmpty() ? variable.declaration() : Nodes.last(changes).name();
    Expr value = Write.valueOf(code, written);
    List<Expr> related = value == null ? List.of() : List.of(Holders.rootOf(value));
    if (code.user(written) instanceof Stmt.Assign assign
        && assign.values().size() == 1
        && assign.values().get(0).unparen() instanceof Expr.Call) {
      // A path or a bare clean-up function stands for state that any later code may rely on.
      Type type = variable.type().structure();
      isAcquired |= !(type instanceof Basic || type instanceof Type.Signature);
      // The results of one call belong together, as a context and its cancel function do.
      related = assign.targets();
    }
    for (Expr other : related) {
      Local partner = code.local(other);
      if (partner != null && !partner.equals(variable) && add(partner)) {
        return true;
      }
    }
    return false;
  }

  /** An iteration that does nothing with the resource holds it for the code that follows. */
  private boolean isUsedAfterDefer(Holders holders) {
    for (Local holder : holders.variables()) {
      for (Occurrence use : holder.occurrencesBetween(defer.end(), loop.end())) {
        if (Spans.indexAt(code.own(Stmt.Defer.class, loop), use.start()) < 0) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean hasWorkAfterLoop() {
    Stmt.Block body = Objects.requireNonNull(Nodes.functionBody(code.function(loop)));
    List<Node> work =
        code.once(
            List.of(DeferredResource.class, body.start()),
            () -> Nodes.own(Node.class, body).stream().filter(this::isWork).toList());
    return !Spans.between(work, loop.end(), body.end()).isEmpty();
  }

  private boolean isWork(Node node) {
    return node instanceof Expr.Call call
        ? !code.facts().isType(call.function())
        : ReadOnlyCalls.communicates(code.facts(), node);
  }
}

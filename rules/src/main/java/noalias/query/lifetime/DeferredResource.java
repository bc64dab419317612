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
import org.jspecify.annotations.Nullable;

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

  /** The code that may need it after the iteration, or the loop itself. Null if none can. */
  public static @Nullable Node laterUse(DeclarationIndex code, Stmt.Defer defer, Stmt loop) {
    return new DeferredResource(code, defer, loop).laterUse();
  }

  private @Nullable Node laterUse() {
    for (Expr.Name name : code.namesIn(defer)) {
      Local variable = code.local(name);
      boolean isOwn = variable != null && Spans.contains(defer, variable.declaration().start());
      Node outlives = variable == null || isOwn ? null : add(variable);
      if (outlives != null) {
        return outlives;
      }
    }
    Holders holders = new Holders(code, names);
    Node keeper = new Retention(code, loop, holders, 0).keeper();
    if (keeper != null || (isAcquired && isUsedAfterDefer(holders))) {
      return keeper;
    }
    Node work = workAfterLoop();
    return work == null && isAcquired ? loop : work;
  }

  /** Notes a variable and where its value came from. Returns a write that outlives the loop. */
  private @Nullable Node add(Local variable) {
    List<Occurrence> changes = Spans.between(variable.changes(), loop.start(), defer.start());
    if (EarlyReturns.isError(variable.type())) {
      return null;
    } else if (!Spans.contains(loop, variable.declaration().start())) {
      return changes.isEmpty() || Holders.isNumber(variable.type()) ? null : changes.get(0);
    } else if (!names.add(variable)) {
      return null;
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
      Node outlives = partner == null || partner.equals(variable) ? null : add(partner);
      if (outlives != null) {
        return outlives;
      }
    }
    return null;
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

  private @Nullable Node workAfterLoop() {
    Stmt.Block body = Objects.requireNonNull(Nodes.functionBody(code.function(loop)));
    List<Node> work =
        code.once(
            List.of(DeferredResource.class, body.start()),
            () -> Nodes.own(Node.class, body).stream().filter(this::isWork).toList());
    List<Node> later = Spans.between(work, loop.end(), body.end());
    return later.isEmpty() ? null : later.get(0);
  }

  private boolean isWork(Node node) {
    return node instanceof Expr.Call call
        ? !code.facts().isType(call.function())
        : ReadOnlyCalls.communicates(code.facts(), node);
  }
}

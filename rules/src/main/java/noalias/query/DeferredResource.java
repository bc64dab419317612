package noalias.query;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import noalias.site.facts.Local;
import noalias.site.facts.Occurrence;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.types.Basic;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** Whether what a deferred call releases is visibly in use beyond its iteration. */
public final class DeferredResource {
  private final DeclarationIndex code;
  private final Stmt loop;
  private final Set<Local> holders = new LinkedHashSet<>();

  private DeferredResource(DeclarationIndex code, Stmt loop) {
    this.code = code;
    this.loop = loop;
  }

  /** The place that keeps it, or null if there is none to be seen. */
  public static @Nullable Node beyond(DeclarationIndex code, Stmt.Defer defer, Stmt loop) {
    DeferredResource search = new DeferredResource(code, loop);
    for (Expr.Name name : code.namesIn(defer)) {
      Local variable = code.local(name);
      if (variable != null && !Spans.contains(defer, variable.declaration().start())) {
        search.holders.add(variable);
      }
    }
    Node keeper = search.follow(defer);
    return keeper != null ? keeper : search.holdsAllAtOnce(defer) ? loop : null;
  }

  private @Nullable Node follow(Stmt.Defer defer) {
    for (Local variable : List.copyOf(holders)) {
      if (isOutside(variable)
          && !EarlyReturns.isError(variable.type())
          && !(variable.type().structure() instanceof Basic)) {
        List<Occurrence> changes = Spans.between(variable.changes(), loop.start(), defer.start());
        if (!changes.isEmpty()) {
          return changes.get(0);
        }
      } else if (!isOutside(variable)
          && code.user(lastWrite(variable, defer)) instanceof Stmt.Assign assign) {
        // The results of one call belong together, as a context and its cancel function do.
        for (Expr sibling : assign.values().size() == 1 ? assign.targets() : List.<Expr>of()) {
          Local partner = code.local(sibling);
          if (partner != null && !isPlainValue(partner.type())) {
            if (isOutside(partner)) {
              return sibling;
            }
            holders.add(partner);
          }
        }
      }
    }
    holders.removeIf(this::isOutside);
    List<Stmt.Assign> assignments = code.own(Stmt.Assign.class, loop);
    List<Stmt.Go> goroutines = code.own(Stmt.Go.class, loop);
    if (!code.affords(assignments.size() + goroutines.size())) {
      return null;
    }
    for (Stmt.Assign assign : assignments) {
      for (int i = 0; i < assign.targets().size(); i++) {
        Expr target = assign.targets().get(i);
        if (!carries(assign.values().get(Math.min(i, assign.values().size() - 1)))
            || isPlainValue(code.facts().typeOf(target))) {
          continue;
        }
        Local root = code.local(code.namesIn(target).get(0));
        if (root == null || isOutside(root)) {
          return target;
        }
        holders.add(root);
      }
    }
    for (Stmt.Go started : goroutines) {
      if (code.namesIn(started).stream().anyMatch(name -> holders.contains(code.local(name)))) {
        return started;
      }
    }
    return null;
  }

  private static Expr.Name lastWrite(Local variable, Stmt.Defer defer) {
    List<Occurrence> changes = Spans.between(variable.changes(), 0, defer.start());
    return changes.isEmpty() ? variable.declaration() : Nodes.last(changes).name();
  }

  private boolean isOutside(Local variable) {
    return !Spans.contains(loop, variable.declaration().start());
  }

  /** What cannot keep a file or a lock: an error, or bytes and numbers that were read from one. */
  private static boolean isPlainValue(Type type) {
    Type structure = type.structure();
    return structure instanceof Basic
        || structure instanceof Type.Tuple
        || (structure instanceof Type.Slice slice && slice.element().structure() instanceof Basic)
        || EarlyReturns.isError(type);
  }

  /** Whether a value is, wraps or lists one of the holders. */
  private boolean carries(Expr value) {
    Expr bare = value.unparen();
    if (bare instanceof Expr.Call call) {
      return call.arguments().stream().anyMatch(this::carries);
    } else if (bare instanceof Expr.Composite literal) {
      return literal.elements().stream().anyMatch(this::carries);
    } else if (bare instanceof Expr.KeyValue pair) {
      return carries(pair.value());
    } else if (bare instanceof Expr.Unary unary) {
      return carries(unary.operand());
    } else if (bare instanceof Expr.Selector field && !isPlainValue(code.facts().typeOf(field))) {
      return carries(field.operand());
    }
    return holders.contains(code.local(bare));
  }

  /** An iteration that ends with the defer means it for the code after that. */
  private boolean holdsAllAtOnce(Stmt.Defer defer) {
    List<Stmt> block = Nodes.statements(code.parent(Objects.requireNonNull(code.listed(defer))));
    List<Stmt> body = Objects.requireNonNull(Nodes.loopBody(loop)).statements();
    Stmt home = code.listed(loop);
    List<Stmt> siblings = Nodes.statements(home == null ? null : code.parent(home));
    int next = Spans.indexAt(block, defer.start()) + 1;
    if (next < block.size()
        && block.get(next) instanceof Stmt.Branch branch
        && branch.kind() == Stmt.BranchKind.CONTINUE) {
      return true;
    }
    return next == block.size()
        && Spans.contains(Nodes.last(body), defer.start())
        && !siblings.isEmpty()
        && !Nodes.same(Nodes.last(siblings), home);
  }
}

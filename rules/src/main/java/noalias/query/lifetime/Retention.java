package noalias.query.lifetime;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import noalias.query.Callee;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.resolve.Builtin;
import noalias.resolve.FuncSymbol;
import noalias.site.facts.Facts;
import noalias.site.facts.Local;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Field;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.syntax.Trees;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** Follows a resource through an iteration or a callee, to where it may be kept for longer. */
final class Retention {
  private static final int MOST_CALLEE_NODES = 600;

  private final DeclarationIndex code;
  private final Facts facts;
  private final Node scope;
  private final Holders holders;
  private final int depth;
  private @Nullable Node keeper;

  Retention(DeclarationIndex code, Node scope, Holders holders, int depth) {
    this.code = code;
    this.facts = code.facts();
    this.scope = scope;
    this.holders = holders;
    this.depth = depth;
  }

  /** Null if nothing keeps it. */
  @Nullable Node keeper() {
    // An inner loop may carry a new holder back to an earlier statement.
    for (int known = 0; keeper == null && known < holders.variables().size(); ) {
      known = holders.variables().size();
      Trees.walk(scope, this::visit);
    }
    return keeper;
  }

  private boolean visit(Node node) {
    if (!code.affords(holders.variables().size())) {
      keeper = scope;
    } else if (keeper != null || node instanceof Stmt.Defer) {
      return false;
    } else if (node instanceof Stmt.Assign assign) {
      assign(assign.targets(), assign.values());
    } else if (node instanceof Decl.ValueSpec spec) {
      assign(spec.names(), spec.values());
    } else if (node instanceof Stmt.Range range && !Nodes.same(range, scope)) {
      assign(range.targets(), List.of(range.operand()));
    } else if ((node instanceof Stmt.Send send && holders.flowInto(send.value()))
        || (node instanceof Stmt.Go start && holders.areNamedIn(start.call()))
        || (node instanceof Expr.Call call && mayKeep(call))) {
      keeper = node;
    }
    return keeper == null;
  }

  private void assign(List<? extends Expr> targets, List<Expr> values) {
    for (int i = 0; i < targets.size() && !values.isEmpty(); i++) {
      Expr target = targets.get(i);
      Expr value = values.get(Math.min(i, values.size() - 1));
      boolean isKey =
          target instanceof Expr.Index element
              && facts.structureOf(element.operand()) instanceof Type.MapOf
              && holders.flowInto(element.indices().get(0));
      boolean blank = target instanceof Expr.Name name && name.isBlank();
      if (!blank && (isKey || holders.flowInto(facts.typeOf(target), value)) && !store(target)) {
        keeper = target;
      }
    }
  }

  /** Makes the target's variable a holder. False if the target may outlive the scope. */
  private boolean store(Expr target) {
    Local root = code.local(Holders.rootOf(target));
    if (root == null || !Spans.contains(scope, root.declaration().start())) {
      return false;
    }
    Node origin = code.user(root.declaration());
    boolean isShared =
        root.isParameter()
            || origin instanceof Stmt.Range
            || (origin instanceof Stmt.Assign assign
                && assign.values().stream().anyMatch(this::isOthers));
    if (isShared && !(target instanceof Expr.Name) && !holders.variables().contains(root)) {
      return false;
    }
    holders.variables().add(root);
    return true;
  }

  private boolean isOthers(Expr value) {
    return code.local(Holders.rootOf(value)) != null;
  }

  private boolean mayKeep(Expr.Call call) {
    if (facts.isType(call.function()) || facts.symbolOf(call.function()) instanceof Builtin) {
      return false;
    }
    Expr receiver =
        call.function().unparen() instanceof Expr.Selector method && facts.symbolOf(method) == null
            ? method.operand()
            : null;
    FuncSymbol callee = facts.calleeOf(call);
    boolean isStandard = callee != null && callee.file().owner().isStandard();
    // A method of the resource's own interface is taken to use it and no more.
    if (receiver != null && callee != null && !isStandard && holders.flowInto(receiver)) {
      if (isKeptBy(call, -1)) {
        return true;
      }
    }
    for (int i = 0; i < call.arguments().size(); i++) {
      Expr argument = call.arguments().get(i);
      if (holders.flowInto(argument)
          && (isStandard ? isStoredByLibrary(call, argument) : isKeptBy(call, i))
          && (receiver == null
              || facts.structureOf(argument) instanceof Type.Signature
              || !store(receiver))) {
        return true;
      }
    }
    return false;
  }

  /** The standard library keeps callbacks, what is put in a container, and what a setter gets. */
  private boolean isStoredByLibrary(Expr.Call call, Expr argument) {
    FuncSymbol callee = facts.calleeOf(call);
    String path = callee == null ? "" : callee.packagePath();
    return facts.structureOf(argument) instanceof Type.Signature
        || path.startsWith("container/")
        || path.startsWith("sync")
        || (facts.structureOf(call.function()) instanceof Type.Signature signature
            && signature.results().isEmpty()
            && !signature.variadic());
  }

  /** Whether the callee may keep this argument, or its receiver for -1. */
  private boolean isKeptBy(Expr.Call call, int index) {
    Callee callee = depth < Callee.DEEPEST ? Callee.of(facts, call) : null;
    if (callee == null) {
      return true;
    }
    return code.once(
        List.of(Retention.class, callee.qualifiedName(), index),
        () -> keeps(callee.read(MOST_CALLEE_NODES), index));
  }

  private boolean keeps(@Nullable Facts body, int index) {
    if (body == null || !(body.declaration() instanceof Decl.Func function)) {
      return true;
    }
    List<Expr.Name> names = new ArrayList<>();
    Field receiver = function.receiver();
    for (Field field :
        index < 0 && receiver != null ? List.of(receiver) : function.type().parameters()) {
      names.addAll(field.names());
    }
    Local parameter =
        names.isEmpty()
            ? null
            : body.localOf(names.get(Math.min(Math.max(index, 0), names.size() - 1)));
    DeclarationIndex callee = new DeclarationIndex(body);
    return parameter != null
        && new Retention(callee, function, new Holders(callee, Set.of(parameter)), depth + 1)
                .keeper()
            != null;
  }
}

package noalias.query.flow;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import noalias.query.AppendedSlice;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.Place;
import noalias.resolve.Builtin;
import noalias.resolve.Symbol;
import noalias.site.facts.Facts;
import noalias.site.facts.Local;
import noalias.site.facts.Role;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Operator;
import noalias.syntax.Spans;
import noalias.types.MemberLookup;
import noalias.types.Struct;
import noalias.types.Type;
import noalias.types.Unresolved;

/** Takes a {@link Flow} from a variable, field or container that gets the slice to its mentions. */
final class FlowStores {
  private final Flow flow;
  private final FlowMembers members;
  private final Set<List<Object>> searched = new HashSet<>();

  FlowStores(Flow flow) {
    this.flow = flow;
    this.members = new FlowMembers(flow);
  }

  /** The carrier is the target of an assignment. */
  void assign(Carrier target) {
    DeclarationIndex code = target.code();
    Local local = code.local(target.value());
    if (target.value().unparen() instanceof Expr.Name name && name.isBlank()) {
      return;
    } else if (local == null || code == flow.origin) {
      flow.note(local == null ? Effect.STORE : Effect.ALIAS, target);
    }
    if (code != flow.origin && target.isSlice() && outlivesIteration(code, target.value())) {
      flow.note(Effect.KEPT_ACROSS_ITERATIONS, target);
    }
    hold(target);
  }

  /**
   * Only a variable's own memory counts: what is stored through a pointer is on the heap anyway.
   */
  private static boolean outlivesIteration(DeclarationIndex code, Expr target) {
    Expr.Name root = code.namesIn(target).stream().findFirst().orElse(null);
    Local variable = root == null ? null : code.local(root);
    return root != null
        && variable != null
        && !variable.isResult()
        && !variable.isParameter()
        && (code.facts().roleOf(root) == Role.ASSIGNED
            || code.facts().roleOf(root) == Role.PART_ASSIGNED)
        && AppendedSlice.outermostLoop(code, target, variable.declaration().start()) != null;
  }

  /** Follows every mention of what the carrier names. */
  void hold(Carrier holder) {
    DeclarationIndex code = holder.code();
    Expr bare = holder.value().unparen();
    Local local = code.local(bare);
    // The name that a package variable is declared with has no symbol in its own declaration.
    Symbol symbol =
        bare instanceof Expr.Name name && code.parent(bare) instanceof Decl.ValueSpec
            ? code.facts().file().lookup(name.name())
            : code.facts().symbolOf(bare);
    if (local != null) {
      variable(holder, local);
    } else if (symbol instanceof Symbol.Global global) {
      members.global(holder, global);
    } else if (bare instanceof Expr.Selector selector) {
      MemberLookup member = code.facts().memberOf(selector);
      members.field(
          holder,
          member == null || member.kind() != MemberLookup.Kind.FIELD
              ? null
              : Nodes.last(member.path()));
    } else if (bare instanceof Expr.Index element) {
      storeIn(new Carrier(code, element.operand(), Carrier.ELEMENT + holder.path()));
    } else if (bare instanceof Expr.Unary pointee && pointee.operator() == Operator.MUL) {
      storeIn(new Carrier(code, pointee.operand(), Carrier.POINTEE + holder.path()));
    } else {
      flow.note(Effect.LOST, holder);
    }
  }

  private void variable(Carrier holder, Local local) {
    if (!searched.add(List.of(local, holder.path()))) {
      return;
    } else if (local.isCaptured()) {
      flow.note(Effect.CAPTURE, holder);
    }
    local.occurrences().forEach(use -> flow.follow(holder.as(use.name())));
    if (local.isResult()) {
      flow.calls.returnedByName(holder.code(), local, holder.path());
    }
  }

  /** The carrier is a container or a pointer, which other code may have had before. */
  void storeIn(Carrier container) {
    DeclarationIndex code = container.code();
    Facts facts = code.facts();
    Expr bare = container.value().unparen();
    Local local = code.local(bare);
    if (facts.isNil(bare) || !flow.isNew(code, bare, "store " + container.path())) {
      return;
    }
    flow.calls.open(code);
    if (bare instanceof Expr.Composite
        || facts.calls(bare, Builtin.MAKE)
        || facts.calls(bare, Builtin.NEW)) {
      flow.follow(container);
    } else if (bare instanceof Expr.Unary address && address.operator() == Operator.AND) {
      hold(new Carrier(code, address.operand(), container.after(Carrier.POINTEE)));
    } else if (bare instanceof Expr.Slice part) {
      storeIn(container.as(part.operand()));
    } else if (bare instanceof Expr.Call call && facts.calls(call, Builtin.APPEND)) {
      storeIn(container.as(call.arguments().get(0)));
    } else {
      hold(container);
      if (local != null) {
        flow.later(() -> storeInSources(container, local));
      }
    }
  }

  private void storeInSources(Carrier container, Local variable) {
    List<Place> sources = flow.targets.sourcesOf(container.code(), variable);
    if (sources == null) {
      flow.note(Effect.LOST, container);
      return;
    }
    sources.forEach(
        source -> storeIn(new Carrier(source.code(), (Expr) source.node(), container.path())));
  }

  /** The carrier is an element of a composite literal, or the value of a key there. */
  void inLiteral(Carrier carrier, Expr user) {
    DeclarationIndex code = carrier.code();
    Expr.Composite literal =
        (Expr.Composite)
            (user instanceof Expr.KeyValue ? Objects.requireNonNull(code.parent(user)) : user);
    Type type = MemberLookup.pointee(code.facts().typeOf(literal)).structure();
    flow.note(Effect.STORE, carrier);
    if (type instanceof Struct struct) {
      int index =
          user instanceof Expr.KeyValue pair && pair.key() instanceof Expr.Name key
              ? struct.indexOf(key.name(), code.facts().file().owner().path())
              : Spans.indexAt(literal.elements(), carrier.value().start());
      members.field(
          carrier,
          index < 0 || index >= struct.fields().size()
              ? null
              : new MemberLookup.Step(struct, index));
    } else if (type instanceof Unresolved) {
      flow.note(Effect.LOST, carrier);
    } else {
      flow.follow(new Carrier(code, literal, Carrier.ELEMENT + carrier.path()));
    }
  }
}

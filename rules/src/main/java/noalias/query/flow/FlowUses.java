package noalias.query.flow;

import java.util.List;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.resolve.Builtin;
import noalias.site.facts.Facts;
import noalias.site.facts.Role;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.types.Basic;
import noalias.types.MemberLookup;
import noalias.types.Struct;
import noalias.types.Type;

/** Takes a {@link Flow} one step, to the code around a value. A use that is not listed is lost. */
final class FlowUses {
  private final Flow flow;

  FlowUses(Flow flow) {
    this.flow = flow;
  }

  void visit(Carrier carrier) {
    DeclarationIndex code = carrier.code();
    Expr value = code.parenthesized(carrier.value());
    Node user = code.parent(value);
    if (code.facts().roleOf(value) == Role.ASSIGNED || isPlain(code.facts().typeOf(value))) {
      return;
    } else if (user instanceof Expr outer) {
      inExpression(carrier, outer, outer.start() == value.start());
    } else if (user instanceof Stmt.Assign assign) {
      assigned(carrier, assign.targets(), assign.values());
    } else if (user instanceof Decl.ValueSpec spec) {
      assigned(carrier, spec.names(), spec.values());
    } else if (user instanceof Stmt.Return exit) {
      int index = Spans.indexAt(exit.results(), value.start());
      flow.calls.returned(
          carrier,
          code.function(exit),
          (exit.results().size() > 1 ? Carrier.nth(index) : "") + carrier.path());
    } else if (user instanceof Stmt.Range range) {
      int wanted = code.facts().structureOf(value) instanceof Type.Chan ? 1 : 2;
      if (!carrier.isSlice() && range.targets().size() == wanted) {
        flow.stores.assign(new Carrier(code, Nodes.last(range.targets()), carrier.inElement()));
      }
    } else if (user instanceof Stmt.Send send) {
      if (value.start() > send.start()) {
        flow.note(Effect.STORE, carrier);
        flow.stores.storeIn(new Carrier(code, send.channel(), Carrier.ELEMENT + carrier.path()));
      }
    } else if (user instanceof Stmt.TypeSwitch choice) {
      bound(carrier, choice);
    } else if (user instanceof Stmt.Switch || user instanceof Stmt.Case) {
      flow.note(Effect.NIL, carrier);
    } else if (!(user instanceof Stmt.Expression
        || user instanceof Stmt.Go
        || user instanceof Stmt.Defer)) {
      flow.note(Effect.LOST, carrier);
    }
  }

  /**
   * A number cannot hold it, and a struct is followed by its fields. Such a value only shares an
   * interface with it.
   */
  private static boolean isPlain(Type type) {
    return (type.underlying() instanceof Basic basic && basic != Basic.UNSAFE_POINTER)
        || MemberLookup.pointee(type).underlying() instanceof Struct;
  }

  private void inExpression(Carrier carrier, Expr user, boolean isOperand) {
    DeclarationIndex code = carrier.code();
    if (user instanceof Expr.Call call && isOperand) {
      flow.follow(new Carrier(code, call, carrier.after(Carrier.RESULT)));
    } else if (user instanceof Expr.Call call) {
      argument(carrier, call);
    } else if (user instanceof Expr.Slice part) {
      if (carrier.isSlice()
          && flow.workspace.isOwn(code.facts().file())
          && Reslices.mayPassLength(code, part)) {
        flow.note(Effect.CAPACITY, carrier);
      }
      flow.follow(new Carrier(code, part, carrier.after(Carrier.POINTEE)));
    } else if (user instanceof Expr.Index && isOperand) {
      if (!carrier.isSlice()) {
        flow.follow(new Carrier(code, user, carrier.inElement()));
      } else if (code.facts().roleOf(carrier.value()) == Role.ELEMENT_ADDRESSED) {
        flow.note(Effect.ELEMENT_ADDRESS, carrier);
      }
    } else if (user instanceof Expr.Unary unary) {
      flow.follow(
          new Carrier(
              code,
              unary,
              switch (unary.operator()) {
                case AND -> Carrier.POINTEE + carrier.path();
                case RECEIVE -> carrier.inElement();
                default -> carrier.after(Carrier.POINTEE);
              }));
    } else if (user instanceof Expr.Binary) {
      flow.note(Effect.NIL, carrier);
    } else if (user instanceof Expr.TypeAssertion) {
      flow.follow(carrier.as(user));
    } else if (user instanceof Expr.Selector method) {
      flow.calls.receiver(carrier, method);
    } else if (user instanceof Expr.Composite || (user instanceof Expr.KeyValue && !isOperand)) {
      flow.stores.inLiteral(carrier, user);
    } else {
      flow.note(Effect.LOST, carrier);
    }
  }

  private void argument(Carrier carrier, Expr.Call call) {
    Facts facts = carrier.code().facts();
    if (carrier.code().user(call) instanceof Stmt.Defer
        || carrier.code().user(call) instanceof Stmt.Go) {
      flow.note(Effect.CAPTURE, carrier);
    }
    if (facts.symbolOf(call.function()) instanceof Builtin builtin) {
      builtin(carrier, call, builtin);
    } else if (!facts.isType(call.function())) {
      flow.calls.argument(carrier, call);
    } else if (facts.structureOf(call) == Basic.UNSAFE_POINTER
        || (carrier.isSlice() && facts.structureOf(call) instanceof Type.Pointer)) {
      flow.note(Effect.LOST, carrier);
    } else if (!(carrier.isSlice() && facts.structureOf(call) instanceof Type.Array)) {
      flow.follow(carrier.as(call));
    }
  }

  private void builtin(Carrier carrier, Expr.Call call, Builtin builtin) {
    boolean isFirst = Spans.contains(call.arguments().get(0), carrier.value().start());
    switch (builtin) {
      case LEN, CLEAR, DELETE, CLOSE -> {}
      case CAP -> {
        if (carrier.isSlice()) {
          flow.note(Effect.CAPACITY, carrier);
        }
      }
      case COPY -> {
        if (!carrier.isSlice() && !isFirst) {
          flow.stores.storeIn(carrier.as(call.arguments().get(0)));
        }
      }
      case APPEND -> appended(carrier, call, isFirst);
      default -> flow.note(Effect.LOST, carrier);
    }
  }

  private void appended(Carrier carrier, Expr.Call append, boolean isFirst) {
    if (isFirst && carrier.isSlice()) {
      flow.note(Effect.APPEND, carrier);
    }
    if (!isFirst && !append.spread()) {
      flow.note(Effect.STORE, carrier);
      flow.follow(new Carrier(carrier.code(), append, Carrier.ELEMENT + carrier.path()));
    } else if (isFirst || !carrier.isSlice()) {
      flow.follow(carrier.as(append));
    }
  }

  private void assigned(Carrier carrier, List<? extends Expr> targets, List<Expr> values) {
    int result = carrier.resultIndex();
    int index = result >= 0 ? result : Spans.indexAt(values, carrier.value().start());
    if (index >= 0 && index < targets.size()) {
      flow.stores.assign(
          new Carrier(
              carrier.code(), targets.get(index), carrier.path().substring(result >= 0 ? 1 : 0)));
    }
  }

  /** Each clause has a variable of its own, so they are found by their name. */
  private void bound(Carrier carrier, Stmt.TypeSwitch choice) {
    DeclarationIndex code = carrier.code();
    Expr.Name binding = choice.binding();
    for (Expr.Name use :
        binding == null
            ? List.<Expr.Name>of()
            : Spans.between(code.names(binding.name()), choice.operand().end(), choice.end())) {
      if (code.local(use) != null) {
        flow.stores.assign(carrier.as(use));
      }
    }
  }
}

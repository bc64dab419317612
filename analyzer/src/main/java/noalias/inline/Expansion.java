package noalias.inline;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.ir.Call;
import noalias.ir.Closure;
import noalias.ir.Func;
import noalias.ir.Ir;
import noalias.ir.Jump;
import noalias.ir.Loop;
import noalias.ir.Name;
import noalias.ir.Op;
import noalias.ir.Uses;
import noalias.ir.Variable;
import noalias.syntax.Node;

/** Replaces one call with a copy of its callee's body, as {@code noder.unifiedInlineCall} does. */
final class Expansion {
  private final Func callee;
  private final Func caller;
  private final Node at;
  private final String labelSuffix;
  private final Map<Func, Func> funcs = new HashMap<>();
  private final Map<Variable, Variable> variables = new HashMap<>();
  private final boolean delaysResults;
  private int copied;

  private Expansion(Func callee, Func caller, Node at, int serial) {
    this.callee = callee;
    this.caller = caller;
    this.at = at;
    this.labelSuffix = "." + serial;
    this.delaysResults = canDelayResults(callee);
    funcs.put(callee, caller);
  }

  /** {@code direct} is the call itself, or its devirtualized form. Gives the nodes copied. */
  static int apply(Call call, Call direct, Func callee, Func caller, int serial) {
    Expansion expansion = new Expansion(callee, caller, call.at, serial);
    List<Ir> init = new ArrayList<>(List.of(call.init));
    addEffects(direct.function(), init);
    expansion.bindParameters(direct.arguments(), init);
    Ir body = expansion.copy(callee.body, true);
    Uses.record(body, caller);
    List<Ir> results = new ArrayList<>();
    for (Variable result : callee.results) {
      results.add(expansion.copy(result).use(call.at));
    }
    Ir labelled = Ir.statement(Op.LIST, call.at, body, expansion.exit(Op.OLABEL, call.at));
    call.op = Op.OINLCALL;
    call.withInit(init).kids = new Ir[] {labelled, Ir.list(call.at, results)};
    return expansion.copied;
  }

  /** Keeps what evaluating the function does, and drops the function itself. */
  private static void addEffects(Ir function, List<Ir> into) {
    into.addAll(List.of(function.init));
    if (function.op == Op.OCONVNOP || function.op == Op.MAYBE_CONV) {
      addEffects(function.operand(), into);
    }
  }

  /** With one return of unnamed results, they are declared where they are assigned. */
  private static boolean canDelayResults(Func func) {
    for (Variable result : func.results) {
      if (!result.name.isEmpty()) {
        return false;
      }
    }
    return !func.results.isEmpty() && countReturns(func.body) == 1;
  }

  private static int countReturns(Ir code) {
    if (code.op == Op.ORETURN) {
      // A bare return reads the results, so they must be there before it.
      return code.kids.length == 0 ? 2 : 1;
    }
    int count = 0;
    for (Ir kid : code.op == Op.LIST || code.op.isStatement() ? code.kids : Ir.NONE) {
      count += countReturns(kid);
    }
    return count;
  }

  private void bindParameters(Ir[] arguments, List<Ir> init) {
    List<Ir> declarations = new ArrayList<>();
    List<Ir> targets = new ArrayList<>();
    for (int i = 0; i < arguments.length; i++) {
      Variable parameter =
          i < callee.parameters.size()
              ? copy(callee.parameters.get(i))
              : Variable.temporary(arguments[i].type, caller, at);
      declarations.add(parameter.declaration());
      targets.add(parameter.definition());
    }
    // The list is new, since removing a dead parameter must not change the call as written.
    Ir values = Ir.statement(Op.LIST, at, arguments.clone());
    Ir binding = Ir.statement(Op.OAS2, at, Ir.list(at, targets), values).withInit(declarations);
    Uses.recordStores(binding);
    init.add(binding);
    for (Variable result : delaysResults ? List.<Variable>of() : callee.results) {
      init.add(copy(result).declare(Ir.absent(at)));
    }
  }

  private Ir copy(Ir code, boolean inCalleeItself) {
    Ir original = Call.written(code);
    Ir node = original.clone();
    copied++;
    node.init = copy(original.init, inCalleeItself);
    node.kids = copy(original.kids, inCalleeItself);
    if (node instanceof Name name) {
      name.variable = copy(name.variable);
    } else if (node instanceof Call call) {
      call.devirtualized = null;
      call.doubt = null;
    } else if (node instanceof Closure closure) {
      closure.func = copy(closure.func);
    } else if (node instanceof Jump jump && !jump.label.isEmpty()) {
      jump.label += labelSuffix;
    } else if (node instanceof Loop loop && !loop.label.isEmpty()) {
      loop.label += labelSuffix;
    } else if (node.op == Op.ORETURN && inCalleeItself) {
      return leave(node);
    }
    return node;
  }

  private Ir[] copy(Ir[] nodes, boolean inCalleeItself) {
    Ir[] copies = nodes.length == 0 ? Ir.NONE : new Ir[nodes.length];
    for (int i = 0; i < nodes.length; i++) {
      copies[i] = copy(nodes[i], inCalleeItself);
    }
    return copies;
  }

  private Func copy(Func original) {
    Func parent = funcs.getOrDefault(original.parent, caller);
    Func func = original.copyInto(parent);
    funcs.put(original, func);
    original.parameters.forEach(parameter -> func.parameters.add(copy(parameter)));
    original.results.forEach(result -> func.results.add(copy(result)));
    func.body = copy(original.body, false);
    return func;
  }

  /** A variable that the callee captures stays as it is. Its own all become locals. */
  private Variable copy(Variable original) {
    Func owner = funcs.get(original.owner);
    if (owner == null) {
      return original;
    }
    Variable.Storage storage = original.owner == callee ? Variable.Storage.PAUTO : original.storage;
    return variables.computeIfAbsent(
        original, key -> new Variable(key.name, key.type, storage, owner, key.at));
  }

  private Ir leave(Ir result) {
    List<Ir> block = new ArrayList<>();
    List<Ir> targets = new ArrayList<>();
    for (int i = 0; i < result.kids.length && i < callee.results.size(); i++) {
      Variable variable = copy(callee.results.get(i));
      if (delaysResults) {
        block.add(variable.declaration());
      }
      targets.add(delaysResults ? variable.definition() : variable.use(result.at));
    }
    if (!targets.isEmpty()) {
      Ir values = Ir.statement(Op.LIST, at, result.kids);
      block.add(Ir.statement(Op.OAS2, at, Ir.list(at, targets), values));
    }
    block.add(exit(Op.OGOTO, result.at));
    return Ir.statement(Op.OBLOCK, at, block.toArray(Ir.NONE));
  }

  private Jump exit(Op op, Node where) {
    return new Jump(op, labelSuffix, Jump.Origin.INLINED_RETURN, "", where);
  }
}

package noalias.profile.match;

import java.util.ArrayList;
import java.util.List;
import noalias.profile.pprof.PprofFunction;
import noalias.resolve.Builtin;
import noalias.site.facts.Facts;
import noalias.site.facts.Role;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Operator;
import noalias.syntax.Stmt;
import noalias.types.Basic;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** What one line of code holds that a profile could show. */
final class CodeLine {
  /** All that start here, the outermost first. A call is on the line of its parenthesis. */
  final List<Node> nodes = new ArrayList<>();

  /** The outermost first. */
  final List<Expr.Call> appends = new ArrayList<>(1);

  final List<Expr.Call> calls = new ArrayList<>(1);

  /** Whether something else here allocates objects of many sizes, as a histogram has them. */
  boolean allocatesManySizes;

  /** Whether something else here may allocate at all. */
  boolean allocates;

  /** Whether the runtime may build ever larger caches here, to convert or assert an interface. */
  boolean cachesTypes;

  /** Whether it may call a function that it does not name. */
  boolean callsUnnamed;

  void add(Node node, Facts facts) {
    nodes.add(node);
    if (node instanceof Expr.Call call) {
      addCall(call, facts);
    } else if (node instanceof Expr.Index index) {
      allocatesManySizes |=
          facts.structureOf(index.operand()) instanceof Type.MapOf
              && facts.roleOf(index) == Role.ASSIGNED;
    } else if (node instanceof Expr.Binary binary) {
      allocatesManySizes |= binary.operator() == Operator.ADD && isComputedString(binary, facts);
    } else if (node instanceof Stmt.Update update) {
      allocatesManySizes |= isComputedString(update.target(), facts);
    } else if (node instanceof Expr.Composite literal) {
      Type type = facts.structureOf(literal);
      allocates |= type instanceof Type.Slice || type instanceof Type.MapOf;
    }
    allocates |=
        allocatesManySizes
            || node instanceof Expr.FuncLit
            || (node instanceof Expr.Unary unary && unary.operator() == Operator.AND);
    callsUnnamed |= node instanceof Stmt.Range;
    cachesTypes |= node instanceof Expr value && facts.typeOf(value).isInterface();
  }

  private void addCall(Expr.Call call, Facts facts) {
    if (facts.calls(call, Builtin.APPEND) && !call.arguments().isEmpty()) {
      appends.add(call);
      boolean boxes = facts.typeOf(call).sliceElement().isInterface() && !call.spread();
      for (Expr element : call.arguments().subList(1, call.arguments().size())) {
        allocates |= boxes && !facts.typeOf(element).isInterface();
      }
    } else if (facts.isType(call.function())) {
      allocatesManySizes |=
          isComputedString(call, facts) || facts.structureOf(call) instanceof Type.Slice;
    } else if (facts.symbolOf(call.function()) instanceof Builtin builtin) {
      allocatesManySizes |= builtin == Builtin.MAKE;
      allocates |= builtin == Builtin.NEW;
    } else {
      calls.add(call);
      callsUnnamed |= facts.calleeOf(call) == null;
      // The arguments of a variadic call, or one that takes an interface, may move to the heap.
      if (facts.structureOf(call.function()) instanceof Type.Signature signature) {
        for (Type parameter : signature.parameters()) {
          allocates |= signature.variadic() || parameter.isInterface();
        }
      }
    }
  }

  static boolean isComputedString(Expr value, Facts facts) {
    return facts.structureOf(value) == Basic.STRING && facts.constantOf(value) == null;
  }

  /** The call that names the routine. A profile has names where the source has symbols. */
  Expr.@Nullable Call callOf(PprofFunction callee) {
    for (Expr.Call call : calls) {
      Expr function = call.function().unparen();
      function = function instanceof Expr.Index instance ? instance.operand() : function;
      function = function instanceof Expr.Selector selector ? selector.member() : function;
      if (function instanceof Expr.Name name
          && name.name().equals(callee.names().get(callee.names().size() - 1))) {
        return call;
      }
    }
    return null;
  }
}

package noalias.query.flow;

import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.ReadOnlyCalls;
import noalias.query.Write;
import noalias.resolve.FuncSymbol;
import noalias.site.facts.Local;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.types.Named;
import noalias.types.Type;

/** Follows a slice through package reflect, in a declaration that only reads with it. */
final class Reflection {
  private Reflection() {}

  /** Returns false if it cannot. Whatever the declaration takes out again may be the slice. */
  static boolean follow(Flow flow, Carrier carrier) {
    DeclarationIndex code = carrier.code();
    if (code.user(carrier.value()) instanceof Expr.Call call
        && !isValue(code.facts().typeOf(call))) {
      return ReadOnlyCalls.onlyInspects(code.facts(), call);
    }
    for (Expr part : Nodes.all(Expr.class, code.root())) {
      String name = part instanceof Expr.Call call ? nameOf(code, call) : "";
      // Calling a function gives its results, but a slice among the arguments would get away.
      boolean reads =
          name.isEmpty()
              || ReadOnlyCalls.onlyInspects(code.facts(), (Expr.Call) part)
              || (name.equals("Value.Call") && carrier.path().contains(Carrier.RESULT));
      if (!reads
          || (isValue(code.facts().typeOf(part))
              && !code.facts().isType(part)
              && !staysHere(code, part))) {
        return false;
      }
      for (int i = 0; name.equals("Value.Interface") && i <= carrier.path().length(); i++) {
        Carrier out = new Carrier(code, part, carrier.path().substring(i));
        if (out.resultIndex() < 0) {
          flow.follow(out);
        }
      }
    }
    return true;
  }

  /** Of a callee in package reflect; empty for any other. */
  private static String nameOf(DeclarationIndex code, Expr.Call call) {
    FuncSymbol callee = code.facts().calleeOf(call);
    return callee != null && callee.packagePath().equals("reflect") ? callee.nameInPackage() : "";
  }

  private static boolean isValue(Type type) {
    return (type instanceof Type.Slice slice ? slice.element() : type) instanceof Named named
        && named.declaration().packagePath().equals("reflect")
        && named.declaration().name().equals("Value");
  }

  private static boolean staysHere(DeclarationIndex code, Expr value) {
    Node user = code.user(value);
    Expr target = Write.targetOf(code, value);
    Local variable = code.local(target != null ? target : value);
    return switch (code.facts().roleOf(value)) {
      case RECEIVER, ASSIGNED, RANGED, INDEXED, LENGTH -> true;
      case PASSED -> user instanceof Expr.Call call && !nameOf(code, call).isEmpty();
      default ->
          (target != null && variable != null && !variable.isResult())
              || (user instanceof Expr.Composite list && isValue(code.facts().typeOf(list)));
    };
  }
}

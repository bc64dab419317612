package noalias.query;

import java.util.ArrayList;
import java.util.List;
import noalias.site.facts.Local;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Field;
import noalias.syntax.Spans;
import org.jspecify.annotations.Nullable;

/** Pairs the operands of a call, its receiver included, with the callee's parameters. */
public final class Parameters {
  private Parameters() {}

  /** Null if the operand has no named parameter to itself. */
  public static @Nullable Local taking(
      DeclarationIndex caller, Expr.Call call, Expr operand, DeclarationIndex callee) {
    List<Expr.@Nullable Name> names = names(callee);
    int index = Spans.indexAt(operands(caller, call, callee), operand.start());
    Expr.Name name = index < 0 ? null : names.get(index);
    return name == null ? null : callee.local(name);
  }

  /** Null if the variable is no parameter, or has no operand to itself. */
  public static @Nullable Expr operandFor(
      DeclarationIndex caller, Expr.Call call, Local parameter, DeclarationIndex callee) {
    List<Expr.@Nullable Name> names = names(callee);
    List<Expr> operands = operands(caller, call, callee);
    for (int i = 0; i < operands.size(); i++) {
      if (Nodes.same(names.get(i), parameter.declaration())) {
        return operands.get(i);
      }
    }
    return null;
  }

  /** Without those that are packed into a variadic parameter. */
  private static List<Expr> operands(
      DeclarationIndex caller, Expr.Call call, DeclarationIndex callee) {
    if (!(callee.root() instanceof Decl.Func function)) {
      return List.of();
    }
    List<Expr> operands = new ArrayList<>();
    if (function.receiver() != null
        && call.function().unparen() instanceof Expr.Selector method
        && !caller.facts().isType(method.operand())) {
      operands.add(method.operand());
    }
    operands.addAll(call.arguments());
    int count = names(callee).size();
    if (function.type().variadic() && !call.spread()) {
      return operands.size() >= count - 1 ? operands.subList(0, count - 1) : List.of();
    }
    return operands.size() == count ? operands : List.of();
  }

  private static List<Expr.@Nullable Name> names(DeclarationIndex callee) {
    List<Expr.@Nullable Name> names = new ArrayList<>();
    if (callee.root() instanceof Decl.Func function) {
      List<Field> fields = new ArrayList<>(function.type().parameters());
      if (function.receiver() != null) {
        fields.add(0, function.receiver());
      }
      names.addAll(Nodes.namesOf(fields));
    }
    return names;
  }
}

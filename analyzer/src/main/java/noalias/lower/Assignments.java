package noalias.lower;

import java.util.ArrayList;
import java.util.List;
import noalias.ir.Global;
import noalias.ir.Ir;
import noalias.ir.Literal;
import noalias.ir.Name;
import noalias.ir.Op;
import noalias.ir.Variable;
import noalias.resolve.Declarations;
import noalias.resolve.Types;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Stmt;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** Assignments and local declarations. */
final class Assignments {
  private Assignments() {}

  static Ir assign(Lowering cx, Stmt.Assign assign) {
    List<Ir> targets = new ArrayList<>(assign.targets().size());
    if (!assign.define()) {
      for (Expr target : assign.targets()) {
        targets.add(target(cx, target));
      }
    }
    MultiValue values =
        MultiValue.of(
            cx,
            assign.values(),
            assign.targets().size(),
            i -> typeExpected(cx, assign, targets, i));
    for (int i = 0; assign.define() && i < assign.targets().size(); i++) {
      Expr target = assign.targets().get(i);
      targets.add(
          target instanceof Expr.Name name && !cx.scope.isInInnermostBlock(name.name())
              ? define(cx, name, values.typeAlone(cx, i))
              : target(cx, target));
    }
    return finish(cx, targets, values, assign);
  }

  static Ir update(Lowering cx, Stmt.Update update) {
    Ir target = Expressions.value(cx, update.target());
    Ir value = Literal.integer(1, update);
    if (update.value() != null) {
      value = Expressions.value(cx, update.value());
      value = update.operator().isShift() ? value : Conversions.assign(cx, value, target.type);
    }
    return Ir.statement(Op.OASOP, update, target, value);
  }

  static void declare(Lowering cx, Decl.Group group, List<Ir> out) {
    if (group.kind() != Decl.Kind.VAR) {
      Declarations.declare(group, cx.scope, cx.scope::declare);
      return;
    }
    for (Decl.Spec spec : group.specs()) {
      if (spec instanceof Decl.ValueSpec variables) {
        declareVariables(cx, variables, out);
      }
    }
  }

  static Ir target(Lowering cx, Expr target) {
    return target.unparen() instanceof Expr.Name name && name.isBlank()
        ? Global.blank(name)
        : Expressions.value(cx, target);
  }

  /** Declares a variable, and gives it as the target of its declaring assignment. */
  static Ir define(Lowering cx, Expr.Name name, Type type) {
    if (name.isBlank()) {
      return Global.blank(name);
    }
    Variable variable = cx.local(name, type);
    cx.scope.declare(name, variable);
    return Expressions.observed(cx, name, variable.definition());
  }

  /** The declarations of those targets that are new. */
  static List<Ir> declarations(List<Ir> targets) {
    List<Ir> declarations = new ArrayList<>(targets.size());
    for (Ir target : targets) {
      if (target instanceof Name name && name.defining) {
        declarations.add(name.variable.declaration());
      }
    }
    return declarations;
  }

  /** An assignment of values that have been converted already. */
  static Ir of(List<Ir> targets, List<Ir> values, Node at) {
    Ir assignment =
        targets.size() == 1
            ? Ir.statement(Op.OAS, at, targets.get(0), values.get(0))
            : Ir.statement(
                Op.OAS2, at, Ir.list(at, targets), Ir.list(at, values.subList(0, targets.size())));
    return assignment.withInit(declarations(targets));
  }

  private static void declareVariables(Lowering cx, Decl.ValueSpec spec, List<Ir> out) {
    Type declared = spec.type() == null ? null : Types.resolve(spec.type(), cx.scope);
    if (declared != null && spec.values().isEmpty()) {
      for (Expr.Name name : spec.names()) {
        if (define(cx, name, declared) instanceof Name defined) {
          cx.emit(defined.variable.declare(Ir.absent(name)), out);
        }
      }
      return;
    }
    MultiValue values = MultiValue.of(cx, spec.values(), spec.names().size(), i -> declared);
    List<Ir> targets = new ArrayList<>();
    for (int i = 0; i < spec.names().size(); i++) {
      Type type = declared != null ? declared : values.typeAlone(cx, i);
      targets.add(define(cx, spec.names().get(i), type));
    }
    cx.emit(finish(cx, targets, values, spec), out);
  }

  /** The targets of {@code :=} are not made yet, but one that is declared already has a type. */
  private static @Nullable Type typeExpected(
      Lowering cx, Stmt.Assign assign, List<Ir> targets, int index) {
    if (index < targets.size()) {
      return targets.get(index).type;
    }
    return index < assign.targets().size()
            && cx.scope.symbolOf(assign.targets().get(index)) instanceof Variable declared
        ? declared.type
        : null;
  }

  private static Ir finish(Lowering cx, List<Ir> targets, MultiValue values, Node at) {
    return of(targets, values.convert(cx, i -> typeAssigned(targets, values, i)), at);
  }

  /** Null where any type will do: for a blank, and for a variable that takes the value's type. */
  @SuppressWarnings("ReferenceEquality")
  private static @Nullable Type typeAssigned(List<Ir> targets, MultiValue values, int index) {
    if (index >= targets.size() || Global.isBlank(targets.get(index))) {
      return null;
    }
    Type type = targets.get(index).type;
    return type == values.values().get(index).type ? null : type;
  }
}

package noalias.rewrite;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import noalias.inspect.Code;
import noalias.inspect.Nodes;
import noalias.inspect.Purity;
import noalias.inspect.Variable;
import noalias.site.Semantics.Referent;
import noalias.syntax.Expr;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.syntax.Trees;
import org.jspecify.annotations.Nullable;

/** Carries what a return reads from inside a loop to just after it, in new variables. */
final class SavedOperands {
  /** Types that can be spelled in any file. */
  private static final Set<String> PREDECLARED =
      Set.of(
          "bool", "byte", "error", "float32", "float64", "int", "int8", "int16", "int32", "int64",
          "rune", "string", "uint", "uint8", "uint16", "uint32", "uint64", "uintptr");

  record Saved(String name, String type, String value) {}

  private final Code code;
  private final Rewrite rewrite;
  private final Stmt loop;
  private final Map<String, Saved> saved = new LinkedHashMap<>();
  private boolean possible = true;

  private SavedOperands(Code code, Rewrite rewrite, Stmt loop) {
    this.code = code;
    this.rewrite = rewrite;
    this.loop = loop;
  }

  /** Makes the return use the new variables. Null if something cannot be carried. */
  static @Nullable List<Saved> of(Code code, Rewrite rewrite, Stmt.Return exit, Stmt loop) {
    SavedOperands operands = new SavedOperands(code, rewrite, loop);
    if (!operands.saveFormatArguments(exit)) {
      Trees.walk(exit, node -> !(node instanceof Expr.Name name) || operands.saveVariable(name));
    }
    return operands.possible ? new ArrayList<>(operands.saved.values()) : null;
  }

  /**
   * The arguments of {@code fmt.Errorf} become interfaces anyway, so any type can be carried. They
   * are then evaluated early, which is only the same if nothing else can see the order.
   */
  private boolean saveFormatArguments(Stmt.Return exit) {
    List<Expr> results = exit.results();
    if (!(results.get(results.size() - 1) instanceof Expr.Call call)
        || !code.calls(call, "fmt", "Errorf")
        || call.spread()
        || call.arguments().isEmpty()) {
      return false;
    }
    List<Expr> others = new ArrayList<>(results.subList(0, results.size() - 1));
    others.add(call.arguments().get(0));
    for (Expr other : others) {
      if (!staysPut(other)) {
        return false;
      }
    }
    List<Expr> carried = new ArrayList<>(call.arguments().subList(1, call.arguments().size()));
    carried.removeIf(this::staysPut);
    boolean plainVariables = true;
    for (Expr argument : carried) {
      if (!rewrite.isPlain(argument) || code.semantics().isConstant(argument)) {
        return false;
      }
      plainVariables &=
          !readsLoop(argument) || (argument instanceof Expr.Name name && canSpell(name));
    }
    if (plainVariables || racesWithCall(carried)) {
      return false;
    }
    for (Expr argument : carried) {
      String type = canSpell(argument) ? spell(argument) : "interface{}";
      Expr named = argument instanceof Expr.Selector field ? field.member() : argument;
      save(
          argument,
          "@" + argument.start(),
          named instanceof Expr.Name name ? name.name() : "arg",
          type);
    }
    return true;
  }

  /** Go orders a read against a call one way in arguments and another in an assignment. */
  private boolean racesWithCall(List<Expr> arguments) {
    boolean reads = false;
    boolean calls = false;
    for (Expr argument : arguments) {
      boolean repeatable = Purity.isRepeatable(code, argument);
      boolean ordered = !repeatable && argument instanceof Expr.Call;
      calls |= !repeatable;
      reads |= !ordered && !Purity.isStable(code, argument, argument.start(), argument.end());
    }
    return arguments.size() > 1 && reads && calls;
  }

  private boolean staysPut(Expr operand) {
    return !readsLoop(operand) && Purity.isStable(code, operand, operand.start(), operand.end());
  }

  private boolean readsLoop(Expr operand) {
    for (Expr.Name name : Nodes.all(Expr.Name.class, operand)) {
      if (isDeclaredInLoop(name)) {
        return true;
      }
    }
    return false;
  }

  private boolean isDeclaredInLoop(Expr.Name name) {
    Referent referent = code.semantics().referentOf(name);
    return referent != null && Spans.contains(loop, referent.declaredAt());
  }

  private boolean saveVariable(Expr.Name name) {
    if (isDeclaredInLoop(name)) {
      Variable variable = code.variable(name);
      if (variable == null || variable.isShared() || !canSpell(name)) {
        possible = false;
      } else {
        save(name, name.name(), name.name(), spell(name));
      }
    }
    return false;
  }

  private boolean canSpell(Expr value) {
    return PREDECLARED.contains(code.semantics().typeName(value));
  }

  private String spell(Expr value) {
    return rewrite.predeclared(code.semantics().typeName(value));
  }

  private void save(Expr operand, String key, String hint, String type) {
    Saved carrier = saved.get(key);
    if (carrier == null) {
      String name = "bad" + Character.toUpperCase(hint.charAt(0)) + hint.substring(1);
      carrier = new Saved(rewrite.freshName(name), type, rewrite.source(operand));
      saved.put(key, carrier);
    }
    rewrite.replace(operand, carrier.name);
  }
}

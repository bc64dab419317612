package noalias.fix.unblock;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import noalias.fix.rewrite.Rewrite;
import noalias.query.Callee;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.Purity;
import noalias.site.facts.Local;
import noalias.site.facts.TypeSpelling;
import noalias.syntax.Expr;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.syntax.Trees;
import noalias.types.Basic;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** Carries what a return reads from inside a loop to just after it, in new variables. */
final class SavedOperands {
  record Saved(String name, String type, String value) {}

  private final DeclarationIndex code;
  private final Rewrite rewrite;
  private final Stmt loop;
  private final Map<String, Saved> saved = new LinkedHashMap<>();
  private boolean possible = true;

  private SavedOperands(DeclarationIndex code, Rewrite rewrite, Stmt loop) {
    this.code = code;
    this.rewrite = rewrite;
    this.loop = loop;
  }

  /** Makes the return use the new variables. Null if something cannot be carried. */
  static @Nullable List<Saved> of(
      DeclarationIndex code, Rewrite rewrite, Stmt.Return exit, Stmt loop) {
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
        || !isErrorf(call)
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
      if (!rewrite.comments().isPlain(argument) || code.facts().constantOf(argument) != null) {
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
    return Nodes.all(Expr.Name.class, operand).stream().anyMatch(this::isDeclaredInLoop);
  }

  private boolean isDeclaredInLoop(Expr.Name name) {
    Expr.Name declaration = code.facts().declarationOf(code.facts().symbolOf(name));
    return declaration != null && Spans.contains(loop, declaration.start());
  }

  private boolean saveVariable(Expr.Name name) {
    if (isDeclaredInLoop(name)) {
      Local variable = code.local(name);
      if (variable == null || variable.isShared() || !canSpell(name)) {
        possible = false;
      } else {
        save(name, name.name(), name.name(), spell(name));
      }
    }
    return false;
  }

  private boolean isErrorf(Expr.Call call) {
    Callee callee = Callee.of(code.facts(), call);
    return callee != null && callee.qualifiedName().equals("fmt.Errorf");
  }

  private boolean canSpell(Expr value) {
    return spelling(value) != null;
  }

  private String spell(Expr value) {
    return Objects.requireNonNull(spelling(value));
  }

  /**
   * The type of an operand that has it on every platform, as a field of {@code syscall} may not.
   */
  private @Nullable String spelling(Expr value) {
    Local variable = code.local(value);
    Type type = code.facts().typeOf(value);
    boolean isIndex =
        variable != null
            && type == Basic.INT
            && (code.parent(variable.declaration()) instanceof Stmt.Range range
                && range.start() < value.start()
                && Nodes.same(range.targets().get(0), variable.declaration())
                && !(code.facts().structureOf(range.operand()) instanceof Type.MapOf));
    boolean isNumber =
        type.underlying() instanceof Basic basic && !basic.isString() && !basic.isBoolean();
    return isNumber && !isIndex ? null : TypeSpelling.of(type, code.facts(), loop.start());
  }

  private void save(Expr operand, String key, String hint, String type) {
    Saved carrier = saved.get(key);
    if (carrier == null) {
      String name = "bad" + Character.toUpperCase(hint.charAt(0)) + hint.substring(1);
      carrier = new Saved(rewrite.words().freshName(name), type, rewrite.source(operand));
      saved.put(key, carrier);
    }
    rewrite.replace(operand, carrier.name);
  }
}

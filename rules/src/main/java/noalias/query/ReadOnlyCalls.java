package noalias.query;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import noalias.resolve.Builtin;
import noalias.resolve.FuncSymbol;
import noalias.site.facts.Facts;
import noalias.site.facts.Local;
import noalias.site.facts.Occurrence;
import noalias.site.facts.Role;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Field;
import noalias.syntax.Node;
import noalias.syntax.Operator;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.types.Basic;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** Calls that only look: at anything, or at a slice's elements. */
public final class ReadOnlyCalls {
  private static final int GETTER_NODES = 120;
  private static final int CALLEE_NODES = 600;

  /** Sizes that belong to a type, or to a value that reading it does not change. */
  private static final Set<String> REFLECTED_SIZES =
      Set.of(
          "reflect.Value.Len",
          "reflect.Value.NumField",
          "reflect.Value.NumMethod",
          "reflect.Type.Len",
          "reflect.Type.NumField",
          "reflect.Type.NumMethod",
          "reflect.Type.NumIn",
          "reflect.Type.NumOut");

  /** Those of their functions that return only numbers, strings or nothing keep no slice. */
  private static final Set<String> SEARCHING_AND_SORTING =
      Set.of("sort", "slices", "strings", "bytes", "path", "path/filepath");

  private static final Pattern PURE =
      Pattern.compile(
          "(strings|bytes|strconv|math|math/bits|unicode|unicode/utf8|path|errors)\\.\\w+"
              + "|fmt\\.(Sprint|Sprintf|Sprintln|Errorf)|path/filepath\\.(Base|Clean|Dir|Ext|Join)");

  private ReadOnlyCalls() {}

  public static boolean isReflectedSize(Facts facts, Expr expression) {
    Callee callee = expression.unparen() instanceof Expr.Call call ? Callee.of(facts, call) : null;
    return callee != null && REFLECTED_SIZES.contains(callee.qualifiedName());
  }

  /** The same, but for the length of a value, which the reflecting code can change. */
  static boolean isSizeOfType(Facts facts, Expr.Call call) {
    return isReflectedSize(facts, call)
        && !Objects.requireNonNull(Callee.of(facts, call)).name().equals("Value.Len");
  }

  /**
   * Whether it calls a function of the standard library that only computes, with operands that have
   * no methods for it to call.
   */
  public static boolean isPure(Facts facts, Expr.Call call) {
    FuncSymbol callee = facts.calleeOf(call);
    return callee != null
        && callee.file().owner().isStandard()
        && PURE.matcher(callee.packagePath() + "." + callee.nameInPackage()).matches()
        && call.arguments().stream()
            .map(facts::typeOf)
            .allMatch(
                type ->
                    type instanceof Basic
                        || (type instanceof Type.Slice slice && slice.element() instanceof Basic));
  }

  /** Whether a call changes nothing that its caller can see. */
  public static boolean changesNothing(Facts facts, Expr.Call call) {
    return changesNothing(facts, call, 0);
  }

  private static boolean changesNothing(Facts facts, Expr.Call call, int depth) {
    if (facts.isType(call.function()) || isReflectedSize(facts, call)) {
      return true;
    } else if (facts.symbolOf(call.function()) instanceof Builtin builtin) {
      return switch (builtin) {
        // Another goroutine may change the length of a channel.
        case LEN ->
            call.arguments().stream()
                .noneMatch(operand -> facts.structureOf(operand) instanceof Type.Chan);
        case CAP, MIN, MAX, MAKE, NEW, PANIC -> true;
        default -> false;
      };
    }
    Callee callee = depth < Callee.DEEPEST ? Callee.of(facts, call) : null;
    Facts body = callee == null ? null : callee.read(GETTER_NODES);
    if (body == null) {
      return false;
    }
    for (Node node : Nodes.all(Node.class, body.declaration())) {
      if (node instanceof Expr.Call inner
          ? !changesNothing(body, inner, depth + 1)
          : hasEffect(body, node)) {
        return false;
      }
    }
    return true;
  }

  private static boolean hasEffect(Facts facts, Node node) {
    if (node instanceof Expr target && facts.roleOf(target) == Role.ASSIGNED) {
      return facts.localOf(target) == null && !(target instanceof Expr.Name name && name.isBlank());
    }
    return communicates(facts, node);
  }

  /** Whether the node itself waits for another goroutine, or lets one or an iterator run. */
  public static boolean communicates(Facts facts, Node node) {
    return node instanceof Stmt.Send
        || node instanceof Stmt.Go
        || node instanceof Stmt.Select
        || (node instanceof Expr.Unary unary && unary.operator() == Operator.RECEIVE)
        || (node instanceof Stmt.Range range
            && (facts.structureOf(range.operand()) instanceof Type.Chan
                || facts.structureOf(range.operand()) instanceof Type.Signature));
  }

  /** Whether a call looks only at the elements of a slice that is its argument or receiver. */
  public static boolean seesOnlyElements(Facts facts, Expr.Call call, Expr slice) {
    return seesOnlyElements(facts, call, slice, 0);
  }

  private static boolean seesOnlyElements(Facts facts, Expr.Call call, Expr slice, int depth) {
    Callee callee = depth < Callee.DEEPEST ? Callee.of(facts, call) : null;
    if (callee != null && SEARCHING_AND_SORTING.contains(callee.packagePath())) {
      boolean isFunction = facts.symbolOf(call.function()) != null;
      return isFunction
          && (Callee.givesNothing(facts, call) || facts.typeOf(call).underlying() instanceof Basic);
    }
    Facts body = callee == null ? null : callee.read(CALLEE_NODES);
    Local parameter = body == null ? null : parameter(body, call, slice);
    if (body == null || parameter == null || parameter.isCaptured()) {
      return false;
    }
    for (Occurrence use : parameter.occurrences()) {
      boolean passedOn =
          use.role() == Role.PASSED
              && use.user() instanceof Expr.Call next
              && seesOnlyElements(body, next, use.name(), depth + 1);
      if (!use.role().showsOnlyElements() && !passedOn) {
        return false;
      }
    }
    return true;
  }

  /** Whether a call is seen to append to a slice that is its argument. */
  public static boolean appendsTo(Facts facts, Expr.Call call, Expr slice) {
    Callee callee = Callee.of(facts, call);
    Facts body = callee == null ? null : callee.read(CALLEE_NODES);
    Local parameter = body == null ? null : parameter(body, call, slice);
    for (Occurrence use : parameter == null ? List.<Occurrence>of() : parameter.occurrences()) {
      if (use.role() == Role.APPENDED_TO || use.role() == Role.CAPACITY) {
        return true;
      }
    }
    return false;
  }

  /** The parameter that takes the slice as a slice. */
  private static @Nullable Local parameter(Facts callee, Expr.Call call, Expr slice) {
    Expr.FuncType signature = ((Decl.Func) callee.declaration()).type();
    List<Expr.Name> names = new ArrayList<>();
    for (Field field : signature.parameters()) {
      names.addAll(field.names());
    }
    int index = Spans.indexAt(call.arguments(), slice.start());
    boolean packed = signature.variadic() && !call.spread() && index >= names.size() - 1;
    if (index < 0
        || packed
        || (names.size() != call.arguments().size() && !signature.variadic())
        || index >= names.size()) {
      return null;
    }
    Local parameter = callee.localOf(names.get(index));
    return parameter != null && parameter.type().structure() instanceof Type.Slice
        ? parameter
        : null;
  }
}

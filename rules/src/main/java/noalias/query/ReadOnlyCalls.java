package noalias.query;

import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import noalias.resolve.Builtin;
import noalias.resolve.FuncSymbol;
import noalias.site.facts.Facts;
import noalias.site.facts.Role;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Operator;
import noalias.syntax.Stmt;
import noalias.types.Basic;
import noalias.types.Type;

/** Calls that only look, and change nothing. */
public final class ReadOnlyCalls {
  private static final int GETTER_NODES = 120;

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

  private static final Pattern PURE =
      Pattern.compile(
          "(strings|bytes|strconv|math|math/bits|unicode|unicode/utf8|path|errors)\\.\\w+"
              + "|fmt\\.(Sprint|Sprintf|Sprintln|Errorf)|path/filepath\\.(Base|Clean|Dir|Ext|Join)");

  private static final Pattern INSPECTS =
      Pattern.compile(
          "ValueOf|TypeOf|DeepEqual"
              + "|Value\\.(Len|Is\\w+|Kind|Type|Index|Elem|NumField|Field|String|Int|Uint|Float|Bool|Interface)");

  private ReadOnlyCalls() {}

  /** Whether it calls a function of package reflect that writes nothing. */
  public static boolean onlyInspects(Facts facts, Expr.Call call) {
    FuncSymbol callee = facts.calleeOf(call);
    return callee != null
        && callee.packagePath().equals("reflect")
        && INSPECTS.matcher(callee.nameInPackage()).matches();
  }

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

  /** Whether it only hands out a slice or a map that is stored, so that a second call is free. */
  public static boolean isGetter(DeclarationIndex code, Expr expression) {
    Type type = code.facts().structureOf(expression);
    Callee callee =
        expression instanceof Expr.Call call
                && (type instanceof Type.Slice || type instanceof Type.MapOf)
                && call.arguments().isEmpty()
                && Purity.isRepeatable(code, call.function())
            ? Callee.of(code.facts(), call)
            : null;
    Facts body = callee == null ? null : callee.read(GETTER_NODES);
    return body != null
        && Callee.bodyOf(body).stream()
            .flatMap(statement -> Nodes.all(Node.class, statement).stream())
            .allMatch(ReadOnlyCalls::onlySelects);
  }

  private static boolean onlySelects(Node node) {
    return node instanceof Stmt.Return
        || node instanceof Stmt.If
        || node instanceof Stmt.Block
        || node instanceof Expr.Name
        || node instanceof Expr.Selector
        || node instanceof Expr.SliceType
        || node instanceof Stmt.Declaration
        || node instanceof Decl.Group
        || (node instanceof Decl.ValueSpec variables && variables.values().isEmpty())
        || (node instanceof Expr.Composite literal
            && literal.type() instanceof Expr.SliceType
            && literal.elements().isEmpty())
        || (node instanceof Expr.Binary test && test.operator().isComparison());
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
}

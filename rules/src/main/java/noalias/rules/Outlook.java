package noalias.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import noalias.query.AppendedSlice;
import noalias.query.DeclarationIndex;
import noalias.query.Write;
import noalias.resolve.Builtin;
import noalias.site.AppendSite;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Field;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.types.Pointers;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * What the tree alone rules out for a slice variable, so that most functions are never typed. A
 * name that is declared twice rules out nothing.
 */
final class Outlook {
  /**
   * Whether it may be a local or result that makes its own arrays, and be named or pointer-free.
   */
  final boolean mayBeWorthFreeing;

  private final DeclarationIndex code;
  private final List<Expr> values = new ArrayList<>();
  private int declarations;
  private int appends;
  private boolean isParameter;
  private boolean isResult;
  private @Nullable Expr type;

  Outlook(DeclarationIndex code, Expr.Name slice, Function<Expr, @Nullable Type> types) {
    this.code = code;
    for (Expr.Name name : code.names(slice.name())) {
      Node user = code.user(name);
      if (user instanceof Field field && Spans.indexAt(field.names(), name.start()) >= 0) {
        declarations++;
        type = field.type();
        isResult =
            code.parent(field) instanceof Expr.FuncType function
                && Spans.indexAt(function.results(), name.start()) >= 0;
        isParameter = !isResult;
      } else if (user instanceof Decl.ValueSpec spec
          && Spans.indexAt(spec.names(), name.start()) >= 0) {
        declarations++;
        type = spec.type();
        add(name);
      } else if (user instanceof Stmt.Assign assign
          && Spans.indexAt(assign.targets(), name.start()) >= 0) {
        declarations += assign.define() ? 1 : 0;
        add(name);
      } else if (user instanceof Expr.Call call && code.appendSite(call) != null) {
        appends += Spans.indexAt(call.arguments(), name.start()) == 0 ? 1 : 0;
      } else if (user instanceof Stmt.Range range
          ? name.start() < range.operand().start()
          : user instanceof Stmt.TypeSwitch) {
        declarations += 2;
      }
    }
    mayBeWorthFreeing = mayBeWorthFreeing(types);
  }

  private void add(Expr.Name target) {
    Expr value = Write.valueOf(code, target);
    if (value != null) {
      values.add(value);
    }
  }

  private boolean mayBeWorthFreeing(Function<Expr, @Nullable Type> types) {
    if (declarations != 1) {
      return declarations > 1;
    }
    Expr spelled = type;
    for (Expr value : values) {
      if (!mayBeOwn(value)) {
        return false;
      } else if (spelled == null && value.start() == values.get(0).start()) {
        spelled =
            value instanceof Expr.Composite literal
                ? literal.type()
                : isMake(value) ? ((Expr.Call) value).arguments().get(0) : null;
      }
    }
    Type slice = isParameter || isResult || spelled == null ? null : types.apply(spelled);
    return !isParameter && (slice == null || !Pointers.of(slice.sliceElement()).certain());
  }

  private static boolean mayBeOwn(Expr value) {
    if (!(value instanceof Expr.Call call) || call.arguments().isEmpty()) {
      return value instanceof Expr.Composite || isNamed(value, Builtin.NIL);
    }
    return isMake(call)
        ? !Write.isMeasured(call)
        : isNamed(call.function(), Builtin.APPEND) || isNamed(call.arguments().get(0), Builtin.NIL);
  }

  /** Outside a loop, only a slice of the function's own counts as growing. */
  boolean isOnlyAParameter() {
    return declarations == 1 && isParameter;
  }

  /** {@code make([]T, 0, len(in))}, and then one element for each of {@code in}. */
  boolean isSizedFor(AppendSite append) {
    return declarations == 1
        && values.size() == 2
        && values.get(0) instanceof Expr.Call make
        && isMake(make)
        && make.arguments().size() == 3
        && code.source(make.arguments().get(1)).equals("0")
        && make.arguments().get(2) instanceof Expr.Call length
        && isNamed(length.function(), Builtin.LEN)
        && append.call().arguments().size() == 2
        && !append.call().spread()
        && appends == 1
        && AppendedSlice.outermostLoop(code, append.call(), make.start()) instanceof Stmt.Range loop
        && code.parent(Objects.requireNonNull(code.user(append.call()))) instanceof Stmt.Block body
        && body.start() == loop.body().start()
        && code.source(length.arguments().get(0)).equals(code.source(loop.operand()));
  }

  private static boolean isMake(Expr value) {
    return value instanceof Expr.Call call
        && call.arguments().size() > 1
        && isNamed(call.function(), Builtin.MAKE);
  }

  /** A name that hides a builtin only makes a slice less the function's own. */
  private static boolean isNamed(Expr expression, Builtin builtin) {
    return expression.unparen() instanceof Expr.Name name && name.name().equals(builtin.spelling());
  }
}

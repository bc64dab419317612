package noalias.query.flow;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.Place;
import noalias.query.ReadOnlyCalls;
import noalias.query.WorkspaceCode;
import noalias.resolve.FuncSymbol;
import noalias.site.facts.Local;
import noalias.site.facts.Role;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/** Calls such as {@code buf = appendField(buf, x)}, which are as good as the appends in them. */
public final class AppendHelpers {
  private static final int DEEPEST = 4;

  private final WorkspaceCode workspace;
  private final Set<Local> parameters = new HashSet<>();
  private final List<Place> appends = new ArrayList<>();

  /** Whether other code can append to the slice while a helper has it. */
  private final boolean reachable;

  private AppendHelpers(DeclarationIndex origin, @Nullable Local slice) {
    this.reachable = slice == null || slice.isShared();
    this.workspace = new WorkspaceCode(origin);
  }

  /**
   * The appends by which a call extends one of its arguments. Null unless it gives the slice back
   * to the same variable or field, and does nothing else with it but look at its elements.
   */
  public static @Nullable List<Place> appendsIn(DeclarationIndex code, Expr argument) {
    AppendHelpers helpers = new AppendHelpers(code, code.local(argument));
    return helpers.comesBack(code, argument, 0) ? helpers.appends : null;
  }

  private boolean comesBack(DeclarationIndex code, Expr slice, int depth) {
    Use use = Use.of(code, slice);
    Expr.Call call = use.call();
    return call != null
        && code.user(call) instanceof Stmt.Assign assign
        && assign.values().size() == 1
        && code.identity(assign.targets().get(0)).equals(code.identity(slice))
        && extendsOnly(use, call, depth);
  }

  private boolean extendsOnly(Use use, Expr.Call call, int depth) {
    if (use.role() == Role.APPENDED_TO) {
      return appends.add(new Place(use.code(), call));
    }
    FuncSymbol callee = use.role() == Role.PASSED ? use.code().facts().calleeOf(call) : null;
    DeclarationIndex code = callee == null || depth == DEEPEST ? null : workspace.read(callee);
    if (code == null || Nodes.signature(code.root()).variadic()) {
      return false;
    }
    List<Expr.@Nullable Name> names = Nodes.parameterNames(code.root());
    int index = Spans.indexAt(call.arguments(), use.value().start());
    Expr.Name name = names.size() == call.arguments().size() ? names.get(index) : null;
    Local parameter = name == null ? null : code.local(name);
    if (parameter == null
        || parameter.isCaptured()
        || (reachable && callsOthers(code, parameter))) {
      return false;
    }
    return !parameters.add(parameter)
        || (parameter.occurrences().stream().allMatch(each -> isPlain(code, each.name(), depth + 1))
            && parameter.changes().stream().allMatch(each -> keeps(code, parameter, each.user()))
            && Nodes.own(Stmt.Return.class, code.root()).stream()
                .allMatch(exit -> keeps(code, parameter, exit)));
  }

  private static boolean callsOthers(DeclarationIndex code, Local parameter) {
    return Nodes.all(Expr.Call.class, code.root()).stream()
        .filter(
            call -> call.arguments().stream().noneMatch(each -> parameter.equals(code.local(each))))
        .anyMatch(call -> !ReadOnlyCalls.changesNothing(code.facts(), call));
  }

  /** Whether the first value of an assignment or a return is still made of the parameter. */
  private static boolean keeps(DeclarationIndex code, Local parameter, Node statement) {
    List<Expr> values =
        statement instanceof Stmt.Return exit
            ? exit.results()
            : statement instanceof Stmt.Assign assign ? assign.values() : List.of();
    Expr value = values.isEmpty() ? null : values.get(0).unparen();
    List<Expr> operands =
        value instanceof Expr.Call call
            ? SliceWrites.extensible(call, code.facts())
            : value == null ? List.of() : List.of(value);
    return operands.stream().anyMatch(operand -> parameter.equals(code.local(operand)));
  }

  private boolean isPlain(DeclarationIndex code, Expr mention, int depth) {
    Use use = Use.of(code, mention);
    Expr.Call call = use.call();
    Expr last = call != null ? call : use.value();
    if (code.user(last) instanceof Stmt.Return exit
        && Spans.contains(exit.results().get(0), last.start())
        && !use.role().showsOnlyElements()) {
      return call == null || extendsOnly(use, call, depth);
    }
    return (use.role().showsOnlyElements() && use.role() != Role.RANGED)
        || comesBack(code, mention, depth);
  }
}

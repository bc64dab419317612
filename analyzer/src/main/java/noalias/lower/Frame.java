package noalias.lower;

import java.util.ArrayList;
import java.util.List;
import noalias.ir.Func;
import noalias.ir.Ir;
import noalias.ir.Variable;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/** What returns and branches need to know of the source function that they are in. */
final class Frame {
  /** A statement that {@code break} can leave. */
  record Breakable(Stmt statement, String label) {}

  final Func func;
  final List<Breakable> breakables = new ArrayList<>();

  /** The enclosing ranges over functions, outermost first. */
  final List<RangeFuncs.Level> ranges = new ArrayList<>();

  /** Variables that the outermost of them declares for all. */
  final List<Ir> rangeDeclarations = new ArrayList<>();

  @Nullable Variable next;
  @Nullable Variable defers;
  @Nullable Variable panic;

  Frame(Func func) {
    this.func = func;
  }

  void enter(Stmt statement, String label) {
    breakables.add(new Breakable(statement, label));
  }

  void leave() {
    breakables.remove(breakables.size() - 1);
  }
}

package noalias.query;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import noalias.resolve.Builtin;
import noalias.site.facts.Facts;
import noalias.site.facts.Local;
import noalias.site.facts.Role;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.syntax.Trees;
import noalias.types.Type;

/** Whether a piece of code changes the value, or the length, of an expression. */
public final class Interference implements CallWalk.Judge {
  /** In rising order. */
  public enum Change {
    NONE,
    /** Through a call, a pointer or another goroutine. */
    POSSIBLE,
    SEEN
  }

  private enum Question {
    MOVED_READ,
    REPEATED_READ,
    PLAIN_CHANGE
  }

  private final DeclarationIndex origin;
  private final MemoryReads reads;
  private final boolean movesRead;
  private final CallWalk calls;
  private Change change;

  private Interference(DeclarationIndex origin, MemoryReads reads, Question question) {
    this.origin = origin;
    this.reads = reads;
    this.movesRead = question == Question.MOVED_READ;
    this.change = question == Question.PLAIN_CHANGE ? Change.POSSIBLE : Change.NONE;
    this.calls = new CallWalk(origin, this);
  }

  /**
   * What the code between two offsets of one function does to an expression that is to be read at
   * the one in place of the other. A call that cannot be read may take a lock, so it counts.
   */
  public static Change between(DeclarationIndex code, Expr expression, int from, int until) {
    return of(code, expression, from, until, Question.MOVED_READ);
  }

  /**
   * The same where the code reads the expression at both ends anyway, as a loop does. A call of a
   * library then counts only if it synchronizes, or is given a way to what is read.
   */
  public static Change during(DeclarationIndex code, Expr expression, int from, int until) {
    return of(code, expression, from, until, Question.REPEATED_READ);
  }

  /** Whether the code plainly assigns what the expression reads. No callee is read for this. */
  public static boolean seesChange(DeclarationIndex code, Expr expression, int from, int until) {
    return of(code, expression, from, until, Question.PLAIN_CHANGE) == Change.SEEN;
  }

  /** Whether anything but an assignment in its own function can change the expression. */
  public static boolean readsMemory(DeclarationIndex code, Expr expression) {
    MemoryReads reads = new MemoryReads(code, expression);
    return !reads.isEmpty() || isShared(code, expression, reads);
  }

  /** The function around a literal may run, and assign, while the literal waits. */
  private static boolean isShared(DeclarationIndex code, Expr expression, MemoryReads reads) {
    return reads.locals().stream()
        .anyMatch(
            local ->
                local.isChangedByLiteral()
                    || (!local.changes().isEmpty()
                        && !Nodes.same(local.function(), code.function(expression))));
  }

  private static Change of(
      DeclarationIndex code, Expr expression, int from, int until, Question question) {
    if (from >= until || code.facts().constantOf(expression) != null) {
      return Change.NONE;
    }
    MemoryReads reads = new MemoryReads(code, expression);
    for (Local local : reads.locals()) {
      if (Spans.between(local.changes(), from, until).stream()
          .anyMatch(write -> write.role() == Role.ASSIGNED)) {
        return Change.SEEN;
      }
    }
    boolean shared = isShared(code, expression, reads);
    if (reads.isEmpty() && !shared) {
      return Change.NONE;
    }
    return code.once(
        List.of(Interference.class, code.identity(expression), from, until, question),
        () -> {
          Interference search = new Interference(code, reads, question);
          search.walk(around(code, expression, from, until), from, until, shared);
          return search.change;
        });
  }

  /** The smallest part of its function that holds both the expression and the span. */
  private static Node around(DeclarationIndex code, Expr expression, int from, int until) {
    Node function = code.function(expression);
    Node node = expression;
    while ((from < node.start() || node.end() < until) && !Nodes.same(node, function)) {
      node = Objects.requireNonNullElse(code.parent(node), function);
    }
    return node;
  }

  private void walk(Node node, int from, int until, boolean anyCallCounts) {
    if (!origin.affords(1)) {
      change = Change.SEEN;
    }
    if (change == Change.SEEN || until <= node.start() || node.end() <= from) {
      return;
    }
    boolean inside = from <= node.start() && node.end() <= until;
    if (inside
        && node instanceof Expr target
        && origin.facts().roleOf(target) == Role.ASSIGNED
        && reads.includes(target)) {
      change = Change.SEEN;
    } else if (change == Change.NONE
        && (inside || !(node instanceof Expr))
        && ((anyCallCounts
                && node instanceof Expr.Call call
                && !ReadOnlyCalls.changesNothing(origin.facts(), call))
            || (from <= node.start() && !calls.allows(origin, node)))) {
      change = Change.POSSIBLE;
    }
    List<Stmt> statements = Nodes.statements(node);
    int first = Spans.countBefore(statements, from + 1) - 1;
    if (first < 0) {
      Trees.forEachChild(node, child -> walk(child, from, until, anyCallCounts));
    } else {
      for (Stmt statement : statements.subList(first, Spans.countBefore(statements, until))) {
        walk(statement, from, until, anyCallCounts);
      }
    }
  }

  @Override
  public boolean allows(DeclarationIndex code, Node node) {
    Facts facts = code.facts();
    if (node instanceof Expr.Call call) {
      if (facts.calls(call, Builtin.DELETE)
          || facts.calls(call, Builtin.CLEAR)
          || facts.calls(call, Builtin.COPY)) {
        return !reads.mayBeOverwritten(code, call.arguments().get(0));
      }
      // What an interface or a function value runs may come from outside the workspace.
      return !movesRead
          || facts.calleeOf(call) != null
          || facts.isType(call.function())
          || facts.symbolOf(call.function()) instanceof Builtin;
    } else if (node instanceof Expr target && facts.roleOf(target) == Role.ASSIGNED) {
      return !reads.mayInclude(code, target.unparen());
    }
    return !ReadOnlyCalls.communicates(facts, node);
  }

  @Override
  public boolean allowsForeign(DeclarationIndex code, Expr.Call call, String packagePath) {
    if (ReadOnlyCalls.isPure(code.facts(), call)
        || ReadOnlyCalls.changesNothing(code.facts(), call)
        || (!movesRead && ReadOnlyCalls.onlyInspects(code.facts(), call))) {
      return true;
    }
    List<Expr> operands = new ArrayList<>(call.arguments());
    if (call.function().unparen() instanceof Expr.Selector method
        && code.facts().symbolOf(method) == null) {
      operands.add(method.operand());
    }
    return !movesRead
        && !(packagePath + "/").startsWith("sync/")
        && operands.stream()
            .noneMatch(
                operand ->
                    reads.mayBeReachedBy(code, operand)
                        || (code.facts().structureOf(operand) instanceof Type.Signature
                            && !(operand instanceof Expr.FuncLit)));
  }
}

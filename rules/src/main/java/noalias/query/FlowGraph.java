package noalias.query;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/** The control flow of one function body, to tell which statements can run twice in a call. */
public final class FlowGraph {
  private static final class Point {
    final List<Point> successors = new ArrayList<>(2);
    final List<Point> predecessors = new ArrayList<>(2);
    int followed = -1;
    boolean assigned;
    boolean onCycle;

    void leadTo(Point next) {
      successors.add(next);
      next.predecessors.add(this);
    }
  }

  private final DeclarationIndex code;
  private final IdentityHashMap<Node, Point> entries = new IdentityHashMap<>();
  private final IdentityHashMap<Node, Point> exits = new IdentityHashMap<>();
  private final Map<String, Point> labels = new HashMap<>();

  public FlowGraph(DeclarationIndex code, Stmt.Block body) {
    this.code = code;
    markCycles(statement(body, new Point()));
  }

  public boolean canRepeat(Stmt statement) {
    Point point = entries.get(statement);
    return point != null && point.onCycle;
  }

  private Point statement(@Nullable Stmt statement, Point next) {
    if (statement == null) {
      return next;
    }
    Point point = statement instanceof Stmt.Labeled labeled ? label(labeled.label()) : new Point();
    entries.put(statement, point);
    exits.put(statement, next);
    Stmt.Block body = Nodes.loopBody(statement);
    if (body != null) {
      point.leadTo(statement(body, point));
      if (!(statement instanceof Stmt.For loop) || loop.condition() != null) {
        point.leadTo(next);
      }
    } else if (statement instanceof Stmt.Block block) {
      point.leadTo(sequence(block.statements(), next));
    } else if (statement instanceof Stmt.Labeled labeled) {
      point.leadTo(statement(labeled.statement(), next));
    } else if (statement instanceof Stmt.If choice) {
      point.leadTo(statement(choice.then(), next));
      point.leadTo(statement(choice.otherwise(), next));
    } else if (statement instanceof Stmt.Switch choice) {
      cases(point, choice.cases(), next);
    } else if (statement instanceof Stmt.TypeSwitch choice) {
      cases(point, choice.cases(), next);
    } else if (statement instanceof Stmt.Select select) {
      for (Stmt.CommCase clause : select.cases()) {
        point.leadTo(sequence(clause.body(), next));
      }
    } else if (statement instanceof Stmt.Branch branch) {
      point.leadTo(destination(branch, next));
    } else if (!(statement instanceof Stmt.Return)
        && !TerminatingCalls.neverReturns(code.facts(), statement)) {
      point.leadTo(next);
    }
    return point;
  }

  private Point sequence(List<Stmt> statements, Point next) {
    Point entry = next;
    for (int i = statements.size() - 1; i >= 0; i--) {
      entry = statement(statements.get(i), entry);
    }
    return entry;
  }

  private void cases(Point point, List<Stmt.Case> cases, Point next) {
    boolean hasDefault = false;
    Point following = next;
    for (int i = cases.size() - 1; i >= 0; i--) {
      List<Stmt> body = cases.get(i).body();
      boolean fallsThrough =
          !body.isEmpty()
              && body.get(body.size() - 1) instanceof Stmt.Branch last
              && last.kind() == Stmt.BranchKind.FALLTHROUGH;
      following = sequence(body, fallsThrough ? following : next);
      point.leadTo(following);
      hasDefault |= cases.get(i).values().isEmpty();
    }
    if (!hasDefault) {
      point.leadTo(next);
    }
  }

  private Point destination(Stmt.Branch branch, Point next) {
    Expr.Name label = branch.label();
    return switch (branch.kind()) {
      case GOTO -> label == null ? next : label(label);
      case BREAK -> exits.getOrDefault(Branches.target(code, branch), next);
      case CONTINUE -> entries.getOrDefault(Branches.target(code, branch), next);
      case FALLTHROUGH -> next;
    };
  }

  private Point label(Expr.Name label) {
    return labels.computeIfAbsent(label.name(), unused -> new Point());
  }

  /** Kosaraju's two searches, without recursion: a path is as long as the function. */
  private static void markCycles(Point entry) {
    Deque<Point> finished = new ArrayDeque<>();
    Deque<Point> path = new ArrayDeque<>();
    entry.followed = 0;
    path.push(entry);
    while (!path.isEmpty()) {
      Point point = path.element();
      if (point.followed == point.successors.size()) {
        finished.push(path.pop());
        continue;
      }
      Point next = point.successors.get(point.followed++);
      if (next.followed < 0) {
        next.followed = 0;
        path.push(next);
      }
    }
    for (Point root : finished) {
      if (!root.assigned) {
        root.assigned = true;
        path.push(root);
      }
      while (!path.isEmpty()) {
        for (Point previous : path.pop().predecessors) {
          if (previous.followed >= 0 && !previous.assigned) {
            previous.assigned = true;
            previous.onCycle = true;
            root.onCycle = true;
            path.push(previous);
          }
        }
      }
    }
  }
}

package noalias.query;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import noalias.syntax.Expr;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * Where control leaves the order of one declaration's statements. Each answer is kept, since every
 * slice that grows in a loop asks about that loop.
 */
public final class Jumps {
  private final DeclarationIndex code;
  private final List<Stmt.Branch> branches = new ArrayList<>(0);
  private final Map<String, List<Stmt.Labeled>> labels = new HashMap<>(0);
  private final IdentityHashMap<List<Stmt>, BlockJumps> blocks = new IdentityHashMap<>(4);
  private final IdentityHashMap<Stmt, EarlyReturns.Kind> exits = new IdentityHashMap<>(2);

  /** By where a loop starts: its first {@code continue}, or -1 if it has a {@code break}. */
  private @Nullable Map<Integer, Integer> cuts;

  Jumps(DeclarationIndex code) {
    this.code = code;
  }

  void add(Stmt.Branch branch) {
    branches.add(branch);
  }

  void add(Stmt.Labeled statement) {
    labels.computeIfAbsent(statement.label().name(), name -> new ArrayList<>(1)).add(statement);
  }

  /** The statement around a label's use that has this label. */
  @Nullable Stmt labelled(Expr.Name use) {
    List<Stmt.Labeled> alike = labels.getOrDefault(use.name(), List.of());
    for (int i = Spans.countBefore(alike, use.start()) - 1; i >= 0; i--) {
      if (Spans.contains(alike.get(i), use.start())) {
        return alike.get(i).statement();
      }
    }
    return null;
  }

  /** Whether a loop has a {@code break}, or a {@code continue} before the offset. */
  boolean cutShort(Stmt loop, int offset) {
    if (cuts == null) {
      cuts = new HashMap<>();
      for (Stmt.Branch branch : branches) {
        Stmt target = Branches.target(code, branch);
        int from = branch.kind() == Stmt.BranchKind.BREAK ? -1 : branch.start();
        if (target != null && from < cuts.getOrDefault(target.start(), Integer.MAX_VALUE)) {
          cuts.put(target.start(), from);
        }
      }
    }
    return cuts.getOrDefault(loop.start(), Integer.MAX_VALUE) < offset;
  }

  public BlockJumps among(List<Stmt> statements) {
    BlockJumps found = blocks.get(statements);
    if (found == null) {
      found = new BlockJumps(code, statements);
      blocks.put(statements, found);
    }
    return found;
  }

  /** Of a return, a call that never returns, or a branch that gives up on the code around it. */
  public EarlyReturns.Kind kindOf(Stmt exit) {
    if (exit instanceof Stmt.Return returning) {
      return exits.computeIfAbsent(exit, unused -> EarlyReturns.of(code, returning));
    }
    return exit instanceof Stmt.Branch ? EarlyReturns.Kind.FAILURE : EarlyReturns.Kind.ERROR;
  }
}

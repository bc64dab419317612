package noalias.rules.reuse;

import java.util.List;
import java.util.Objects;
import noalias.query.Comments;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.Purity;
import noalias.resolve.Builtin;
import noalias.resolve.Symbol;
import noalias.site.facts.Facts;
import noalias.site.facts.Local;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Operator;
import noalias.syntax.Stmt;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * Where a variable that a loop declares can be declared instead, and under which name.
 *
 * @param above the outermost loop that it moves out of, with its label
 * @param longLived whether those loops may run for as long as the program does
 */
record Hoisting(Stmt above, boolean longLived) {
  /** Null if it is in no loop that it can leave. The {@code moved} parts go with it. */
  static @Nullable Hoisting of(DeclarationIndex code, Stmt declaration, List<Expr> moved) {
    Hoisting best = null;
    boolean longLived = false;
    for (Stmt loop = code.loop(declaration); loop != null; loop = code.loop(loop)) {
      Stmt above = code.listed(loop);
      if (above == null
          || !Comments.startsLine(code.text(), above.start())
          || (loop instanceof Stmt.Range range && isOverFunction(code.facts(), range))
          || !moved.stream().allMatch(part -> Purity.meansTheSameAt(code, part, above.start()))) {
        break;
      }
      longLived |= !isCounted(code.facts(), loop);
      best = new Hoisting(above, longLived);
    }
    return best;
  }

  /** Its body is a function, which the iterator may call from any goroutine. */
  private static boolean isOverFunction(Facts facts, Stmt.Range loop) {
    return !Reentry.isInMemory(facts, loop.operand())
        && !(facts.structureOf(loop.operand()) instanceof Type.Chan);
  }

  private static boolean isCounted(Facts facts, Stmt loop) {
    return loop instanceof Stmt.Range range
        ? Reentry.isInMemory(facts, range.operand())
        : loop instanceof Stmt.For counted
            && counted.post() instanceof Stmt.Update
            && counted.condition() instanceof Expr.Binary test
            && (test.operator() == Operator.LSS || test.operator() == Operator.LEQ)
            && facts.calls(test.right(), Builtin.LEN);
  }

  /**
   * Its own name if that would hide nothing. Another one depends only on the variable's place, so
   * that two fixes to one function never choose the same.
   */
  String nameFor(DeclarationIndex code, Local local) {
    Facts facts = code.facts();
    Node block = Objects.requireNonNull(code.parent(above));
    boolean clashes = !(facts.meaningAt(local.name(), above.start()) instanceof Symbol.Missing);
    int earlier = 0;
    for (Expr.Name name : code.names(local.name())) {
      boolean isMember =
          code.parent(name) instanceof Expr.Selector selector && selector.start() < name.start();
      Symbol symbol = facts.symbolOf(name);
      Expr.Name declaration = facts.declarationOf(symbol);
      if (isMember || symbol == null || Nodes.same(declaration, local.declaration())) {
        continue;
      }
      boolean isEarlier = name.start() < local.declaration().start();
      earlier += isEarlier && Nodes.same(name, declaration) ? 1 : 0;
      boolean inScope = name.start() > above.start() && name.start() < block.end();
      clashes |= inScope && (declaration == null || !isNested(code, declaration, block));
    }
    if (!clashes && earlier == 0) {
      return local.name();
    }
    String name = local.name() + (earlier + 1);
    while (!code.names(name).isEmpty()) {
      name += "_";
    }
    return name;
  }

  private static boolean isNested(DeclarationIndex code, Expr.Name declaration, Node block) {
    Stmt statement = code.listed(declaration);
    return statement != null && !Nodes.same(code.parent(statement), block);
  }
}

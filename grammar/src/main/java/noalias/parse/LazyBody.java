package noalias.parse;

import java.lang.ref.WeakReference;
import java.util.function.Supplier;
import noalias.source.SourceText;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * The body of a top-level function. Bodies are most of a program and few are wanted twice, so the
 * tree is kept only while someone else holds it.
 */
final class LazyBody implements Supplier<Stmt.Block> {
  private final SourceText text;
  private final int start;
  private final int end;
  private @Nullable WeakReference<Stmt.Block> held;

  LazyBody(SourceText text, int start, int end) {
    this.text = text;
    this.start = start;
    this.end = end;
  }

  @Override
  public synchronized Stmt.Block get() {
    Stmt.Block block = held == null ? null : held.get();
    if (block == null) {
      Builders builders =
          new Builders(text, start, end, GoGrammar.RULE_block, Scanner.Mode.EVERYTHING);
      block = builders.finish(builders.statements().block());
      held = new WeakReference<>(block);
    }
    return block;
  }
}

package noalias.parse;

import java.lang.ref.WeakReference;
import noalias.syntax.Decl;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * The body of a top-level function. Bodies are most of a program and few are wanted twice, so the
 * tree is kept only while someone else holds it.
 */
final class LazyBody implements Decl.Body {
  private final LazyDeclaration function;
  private @Nullable WeakReference<Stmt.Block> held;
  private int takers;

  LazyBody(LazyDeclaration function) {
    this.function = function;
  }

  @Override
  public Stmt.Block get() {
    function.noteReadWhole();
    return getPrivately();
  }

  @Override
  public synchronized Stmt.Block getPrivately() {
    Stmt.Block block = held == null ? null : held.get();
    if (block == null) {
      block = function.buildBody();
      held = new WeakReference<>(block);
    }
    takers++;
    return block;
  }

  /** The launcher's collector copies what a weak reference holds, and clears it only much later. */
  @Override
  public synchronized void release() {
    if (--takers == 0) {
      held = null;
    }
  }
}

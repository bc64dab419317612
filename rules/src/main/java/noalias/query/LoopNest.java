package noalias.query;

import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/** A loop, and those of its function around it. */
final class LoopNest {
  final Stmt loop;
  private final @Nullable LoopNest outer;
  private final int depth;

  /** A shortcut outwards, spaced as in a skew-binary list so that a search takes log time. */
  private final LoopNest far;

  LoopNest(Stmt loop, @Nullable LoopNest outer) {
    this.loop = loop;
    this.outer = outer;
    if (outer == null) {
      depth = 0;
      far = this;
    } else {
      depth = outer.depth + 1;
      boolean even = outer.depth - outer.far.depth == outer.far.depth - outer.far.far.depth;
      far = even ? outer.far.far : outer;
    }
  }

  /** The outermost that repeats what is at one offset, inside this loop, but not at the other. */
  @Nullable Stmt outermost(int repeated, int notRepeated) {
    LoopNest found = repeats(repeated) ? this : outer;
    if (found == null || found.repeats(notRepeated)) {
      return null;
    }
    while (found.outer != null && !found.outer.repeats(notRepeated)) {
      found = found.far.repeats(notRepeated) ? found.outer : found.far;
    }
    return found.loop;
  }

  private boolean repeats(int offset) {
    if (loop instanceof Stmt.For counted) {
      Stmt init = counted.init();
      return Spans.contains(loop, offset) && (init == null || offset >= init.end());
    }
    return Spans.contains(loop, offset) && !Spans.contains(((Stmt.Range) loop).operand(), offset);
  }
}

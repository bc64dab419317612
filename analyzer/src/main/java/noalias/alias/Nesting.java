package noalias.alias;

import noalias.ir.Call;
import noalias.site.Cause;
import noalias.site.CauseForm;
import org.jspecify.annotations.Nullable;

/**
 * The inlined calls around some code. A user sees only the outermost that a slice is outside of.
 */
final class Nesting {
  static final Nesting NONE = new Nesting(null, null);

  final int depth;
  private final @Nullable Nesting outer;
  private final @Nullable Cause cause;

  private Nesting(@Nullable Nesting outer, @Nullable Cause cause) {
    this.depth = outer == null ? 0 : outer.depth + 1;
    this.outer = outer;
    this.cause = cause;
  }

  Nesting enter(Call call, Call.Inlined inlined) {
    int start = call.at.start();
    int end = call.at.end();
    Cause.Inlining figures = new Cause.Inlining(inlined.cost(), inlined.budget());
    return new Nesting(
        this,
        call.iterates
            ? new Cause(CauseForm.RANGE_OVER_FUNCTION, call.at, "")
            : new Cause(CauseForm.INLINED_CALL, start, end, inlined.callee(), figures));
  }

  /**
   * How something that happens here looks to a slice declared in {@code viewer}. Null if it is
   * outside that call, as its arguments are, and so perhaps in another file.
   */
  @Nullable Cause seenFrom(Nesting viewer, Cause actual) {
    Cause seen = actual;
    Nesting level = this;
    while (level.depth > viewer.depth && level.outer != null) {
      seen = level.cause;
      level = level.outer;
    }
    return level == viewer ? seen : null;
  }
}

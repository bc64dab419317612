package noalias.fix.rewrite;

import noalias.resolve.Builtin;
import noalias.syntax.Stmt;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** Writes the statement that gives one slice more room, and the test that it stands under. */
public final class CapacityGuard {
  private final Rewrite rewrite;
  private final String slice;
  private final Stmt place;

  /** The statement goes right above {@code place}. */
  public CapacityGuard(Rewrite rewrite, String slice, Stmt place) {
    this.rewrite = rewrite;
    this.slice = slice;
    this.place = place;
  }

  public String length() {
    return rewrite.words().builtin(Builtin.LEN, place) + "(" + slice + ")";
  }

  public String capacity() {
    return rewrite.words().builtin(Builtin.CAP, place) + "(" + slice + ")";
  }

  /** {@code slices.Grow(s, more)}, which leaves nil as nil if there is nothing to add. */
  public String grown(String more) {
    return rewrite.words().standardPackage("slices", place) + ".Grow(" + slice + ", " + more + ")";
  }

  /** A copy with that capacity, for a language that has no slices.Grow. */
  public String copied(Type type, String capacity) {
    String make = rewrite.words().make(type, capacity, place);
    return rewrite.words().builtin(Builtin.APPEND, place) + "(" + make + ", " + slice + "...)";
  }

  public String assignment(String value) {
    return slice + " = " + value;
  }

  /** Adds {@code s = value}, under the test unless that is null. */
  public void assign(@Nullable String test, String value) {
    rewrite.insertBefore(
        place,
        test == null ? assignment(value) : rewrite.conditional(test, assignment(value), place));
  }
}

package noalias.join;

import java.util.List;
import noalias.ladder.Ladder;
import org.jspecify.annotations.Nullable;

/**
 * What the samples of one call stack are the arrays of.
 *
 * @param site the checked code's append, or its call of the library that appends
 * @param depth the site's position on the stack; 0 for an append of the checked code
 */
public record Growing(
    CallPlace site, int depth, @Nullable Container container, Trail trail, Ladder.Appends appends) {

  /** What tells its slice from others. Each call of a library has local variables of its own. */
  public List<Object> sliceKey() {
    return trail.holder() instanceof Holder.Variable variable && !variable.body().isChecked()
        ? List.of(variable.key(), site.body(), site.start())
        : trail.holder().key();
  }
}

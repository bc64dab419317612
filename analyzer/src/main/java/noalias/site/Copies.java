package noalias.site;

import java.util.List;
import noalias.syntax.Expr;
import org.jspecify.annotations.Nullable;

/**
 * What the selected packages compile of one declaration besides its own body. The first question
 * compiles its callers, so ask only when the answer is needed.
 */
public interface Copies {
  /** For a revised declaration, which nothing calls. */
  Copies NONE =
      new Copies() {
        @Override
        public List<Copy> of(Expr.Call append) {
          return List.of();
        }

        @Override
        public Copy.@Nullable Host bodyOf(Expr.Call append) {
          return null;
        }

        @Override
        public boolean inlinedByAllCallers() {
          return false;
        }
      };

  /** The copies of one of its appends, sorted by position. */
  List<Copy> of(Expr.Call append);

  /** The function that an append's own body is in; null if there are only copies or shapes. */
  Copy.@Nullable Host bodyOf(Expr.Call append);

  /** Whether some caller inlines it, and none keeps a call of it or takes it as a value. */
  boolean inlinedByAllCallers();
}

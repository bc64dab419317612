package noalias.resolve;

import noalias.types.Constant;
import noalias.types.Type;
import noalias.types.Unresolved;
import org.jspecify.annotations.Nullable;

/** An expression's type, and its value if it is constant. */
public record Typed(Type type, @Nullable Constant value) {
  static final Typed CYCLE = new Typed(Unresolved.CYCLE, null);
}

package noalias.site;

import java.util.function.Function;
import noalias.source.SourceText;
import noalias.syntax.Expr;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** Tells which functions are worth their verdicts, which cost far more than their types. */
public interface Screen {
  /** What the findings of a function take. */
  enum Need {
    /** It has none. */
    NOTHING,
    /** They are on appends that miss whatever is inlined, so the sketch lacks only their causes. */
    SKETCH,
    VERDICTS
  }

  /**
   * Goes by the syntax, and by the facts where that leaves it open.
   *
   * @param sketch a function with each of its appends as a miss without causes, and no defers
   * @param types what a type in it denotes, or null if telling that takes the whole function
   */
  Need needOf(SourceText text, DeclarationSites sketch, Function<Expr, @Nullable Type> types);
}

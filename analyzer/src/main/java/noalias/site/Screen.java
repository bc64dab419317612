package noalias.site;

import java.util.function.Function;
import noalias.source.SourceText;
import noalias.syntax.Expr;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** Tells which functions are worth their verdicts, which cost far more than their types. */
public interface Screen {
  /**
   * Whether a function may get a finding.
   *
   * @param sketch a function with each of its appends as a miss without causes, and no defers
   * @param types what a type in it denotes, or null if telling that takes the whole function
   */
  boolean needsVerdicts(
      SourceText text, DeclarationSites sketch, Function<Expr, @Nullable Type> types);
}

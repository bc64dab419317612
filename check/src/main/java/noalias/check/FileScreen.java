package noalias.check;

import java.util.function.Function;
import noalias.check.suppress.Suppressions;
import noalias.rules.DefaultScreen;
import noalias.site.DeclarationSites;
import noalias.site.Screen;
import noalias.source.SourceText;
import noalias.syntax.Expr;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** The default screen for one file, which asks for verdicts wherever causes may be read. */
final class FileScreen implements Screen {
  /** Null until the file is searched for ignore comments, which can name a cause. */
  private @Nullable Boolean needsCauses;

  FileScreen(boolean causesAreRead) {
    needsCauses = causesAreRead ? true : null;
  }

  @Override
  public Need needOf(
      SourceText text, DeclarationSites sketch, Function<Expr, @Nullable Type> types) {
    Need need = DefaultScreen.INSTANCE.needOf(text, sketch, types);
    if (need != Need.SKETCH) {
      return need;
    } else if (needsCauses == null) {
      needsCauses = Suppressions.mayBeIn(text);
    }
    return needsCauses ? Need.VERDICTS : need;
  }
}

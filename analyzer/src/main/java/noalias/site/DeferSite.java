package noalias.site;

import java.util.List;
import noalias.syntax.Stmt;

/**
 * A defer statement.
 *
 * @param reasons every reason why it is not open-coded
 * @param causes what is unresolved, if the verdict is unknown
 */
public record DeferSite(
    Stmt.Defer statement,
    String function,
    Verdict verdict,
    List<DeferReason> reasons,
    List<Cause> causes)
    implements Site {
  @Override
  public int offset() {
    return statement.start();
  }
}

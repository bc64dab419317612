package noalias.finding;

import java.util.List;
import noalias.query.Nodes;
import noalias.site.DeferSite;
import noalias.syntax.Stmt;

/** One defer, with all that rules may ask about it. */
public final class DeferContext extends SiteContext<DeferSite> {
  DeferContext(DeclarationContext around, DeferSite site) {
    super(around, site);
  }

  /** Whether a statement can run twice in one call of its function. */
  public boolean canRepeat(Stmt statement) {
    Stmt.Block body = Nodes.functionBody(code().function(statement));
    return body != null && around.flowOf(body).canRepeat(statement);
  }

  /** A finding at the word {@code defer}. */
  public Finding finding(DeferRule rule, Level level, Message message, List<Related> marks) {
    return findingAt("defer", rule, level, message, marks, Finding.NO_FIX);
  }
}

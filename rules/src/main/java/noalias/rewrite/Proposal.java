package noalias.rewrite;

import java.util.List;
import java.util.Set;
import noalias.patch.Fix;
import noalias.site.AppendSite;

/**
 * A fix that has yet to be proved.
 *
 * @param freed the appends that it claims to free
 * @param predeclared the names that its text counts on not being shadowed
 */
record Proposal(Fix fix, List<AppendSite> freed, Set<String> predeclared) {}

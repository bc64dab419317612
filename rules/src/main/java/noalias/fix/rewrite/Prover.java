package noalias.fix.rewrite;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import noalias.fix.Edit;
import noalias.fix.Edits;
import noalias.fix.Fix;
import noalias.fix.proof.AllocationProof;
import noalias.fix.proof.AllocationRisk;
import noalias.query.DeclarationIndex;
import noalias.query.SiteShapes;
import noalias.site.AppendSite;
import noalias.site.DeclarationSites;
import noalias.site.Site;
import noalias.site.Verdict;
import noalias.site.storage.Answer;
import noalias.syntax.Expr;
import org.jspecify.annotations.Nullable;

/** Makes a fix of a draft, once the analysis of its text has found nothing wrong. */
public final class Prover {
  private Prover() {}

  /** Whether the code may be rewritten at all. */
  public static boolean mayRewrite(DeclarationIndex code) {
    return !code.hasGoto() && mayAddLines(code);
  }

  /** A line directive must stay at the margin, and counts the lines below it. */
  public static boolean mayAddLines(DeclarationIndex code) {
    return code.comments().stream()
        .noneMatch(comment -> code.source(comment).startsWith("line ", 2));
  }

  /**
   * Null if the new text would free an array that is in use.
   *
   * @param reserved the appends whose slice gets its final capacity
   */
  public static @Nullable Fix prove(
      DeclarationIndex before,
      UnprovedFix draft,
      DeclarationSites after,
      List<Expr.Call> reserved) {
    AllocationRisk cost = AllocationProof.allocationRisk(before, after, reserved);
    Fix fix =
        fixOf(
            before,
            draft,
            after,
            draft.risk() != null || cost == null ? draft.risk() : cost.reason());
    return fix != null && cost != null && cost.costsMore() ? fix.costingMore() : fix;
  }

  /** The same for a draft that reserves nothing, but null also if it may allocate more. */
  public static @Nullable Fix proveOrWithhold(
      DeclarationIndex before, UnprovedFix draft, DeclarationSites after) {
    return AllocationProof.allocationRisk(before, after, List.of()) == null
        ? fixOf(before, draft, after, draft.risk())
        : null;
  }

  private static @Nullable Fix fixOf(
      DeclarationIndex before, UnprovedFix draft, DeclarationSites after, @Nullable String risk) {
    int exposed = freedInUse(after);
    if (exposed > 0 && exposed > freedInUse(before.declaration())) {
      return null;
    }
    boolean usesBudget = risk == null && before.declaration().storage().inlinable() != Answer.NO;
    return new Fix(draft.title(), risk, edits(before, draft, usesBudget));
  }

  /** What turns the file into one with the draft. */
  public static List<Edit> edits(DeclarationIndex before, UnprovedFix draft) {
    return edits(before, draft, false);
  }

  private static List<Edit> edits(DeclarationIndex before, UnprovedFix draft, boolean usesBudget) {
    Edit lines =
        Edits.ofChangedLines(
            before.text().bytes(), before.root().start(), before.root().end(), draft.text());
    Set<Edit.Claim> claims = new HashSet<>();
    if (usesBudget) {
      claims.add(new Edit.InliningBudget(before.root().start()));
    }
    draft.names().forEach(name -> claims.add(new Edit.NewName(before.root().start(), name)));
    Edit body = new Edit(lines.start(), lines.end(), lines.replacement(), claims);
    if (draft.imports().isEmpty()) {
      return List.of(body);
    }
    Edit head = Imports.add(before.facts().file().source(), draft.imports());
    return head.end() < body.start()
        ? List.of(head, body)
        : List.of(
            new Edit(head.start(), body.end(), head.replacement() + body.replacement(), claims));
  }

  /** A generic append counts too: it is freed for some type arguments. */
  private static int freedInUse(DeclarationSites declaration) {
    if (!new SiteShapes(declaration.declaration()).mayFreeInUse()) {
      return 0;
    }
    int count = 0;
    for (Site site : declaration.sites()) {
      if (site instanceof AppendSite append
          && append.aliasedInSameAssignment() != null
          && append.verdict() != Verdict.MISSED) {
        count++;
      }
    }
    return count;
  }
}

package noalias.finding;

import java.util.Map;
import java.util.function.Function;
import noalias.fix.Edit;
import noalias.fix.Fix;
import noalias.fix.Patch;
import noalias.fix.rewrite.Prover;
import noalias.fix.rewrite.Rewrite;
import noalias.fix.rewrite.UnprovedFix;
import noalias.profile.match.SourceDeclaration;
import noalias.query.DeclarationIndex;
import noalias.source.SourceText;
import org.jspecify.annotations.Nullable;

/**
 * A fix whose gain rests on a profile, or the reason that there is none.
 *
 * @param obstacle a clause, which is empty if there is a fix
 */
public record ProfileFix(@Nullable Fix fix, String obstacle) {
  public static final String UNWRITABLE = "this statement cannot be rewritten safely";

  /** A guess at a capacity, or a long fix, must save this many times what is worth a finding. */
  public static final int TIMES_A_FINDING = 10;

  private static final String RISK =
      "the code does the same as before, but inputs unlike the profiled ones may allocate more";

  /**
   * Takes the rewrites of declarations in one file.
   *
   * @param reader the file of the finding
   * @param objection what speaks against a declaration's new text, as a clause, or null
   */
  public static ProfileFix of(
      Map<SourceDeclaration, Rewrite> rewrites,
      String title,
      SourceText reader,
      Function<UnprovedFix, @Nullable String> objection) {
    SourceText text = rewrites.keySet().iterator().next().text();
    Patch patch = new Patch();
    for (Map.Entry<SourceDeclaration, Rewrite> each : rewrites.entrySet()) {
      DeclarationIndex code = each.getKey().code();
      boolean allowed = each.getKey().file().source().error() == null && Prover.mayAddLines(code);
      UnprovedFix draft = allowed ? each.getValue().finish() : null;
      String obstacle =
          draft == null || !patch.add(new Fix(title, RISK, Prover.edits(code, draft)))
              ? UNWRITABLE
              : objection.apply(draft);
      if (obstacle != null) {
        return new ProfileFix(null, obstacle);
      }
    }
    return new ProfileFix(
        new Fix(
            title,
            RISK,
            patch.edits().stream().map(edit -> narrowed(edit, text)).toList(),
            text == reader ? null : text),
        "");
  }

  /** Edits of whole lines would keep the fixes of two neighbouring lines from going together. */
  private static Edit narrowed(Edit edit, SourceText text) {
    boolean endsLine = edit.end() > edit.start() && edit.replacement().endsWith("\n");
    return endsLine && text.bytes()[edit.end() - 1] == '\n'
        ? new Edit(
            edit.start(),
            edit.end() - 1,
            edit.replacement().substring(0, edit.replacement().length() - 1),
            edit.claims())
        : edit;
  }
}

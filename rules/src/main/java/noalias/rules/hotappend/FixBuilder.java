package noalias.rules.hotappend;

import java.util.LinkedHashMap;
import java.util.Map;
import noalias.fix.Fix;
import noalias.fix.Patch;
import noalias.fix.rewrite.Prover;
import noalias.fix.rewrite.Rewrite;
import noalias.fix.rewrite.UnprovedFix;
import noalias.profile.match.SourceDeclaration;
import noalias.source.SourceText;
import org.jspecify.annotations.Nullable;

/** The rewrites of the declarations that one remedy changes, which must all be in one file. */
final class FixBuilder {
  private static final String RISK =
      "it rests on the lengths in the profile, and changes a capacity";

  private final Map<SourceDeclaration, Rewrite> rewrites = new LinkedHashMap<>();

  Rewrite rewriteOf(SourceDeclaration body) {
    return rewrites.computeIfAbsent(body, unused -> new Rewrite(body.code()));
  }

  /** Null if some part cannot be written. */
  @Nullable Fix finish(String title, SourceText ofFinding) {
    Patch patch = new Patch();
    SourceText text = null;
    for (Map.Entry<SourceDeclaration, Rewrite> each : rewrites.entrySet()) {
      SourceDeclaration body = each.getKey();
      boolean allowed =
          body.isChecked()
              && body.file().source().error() == null
              && Prover.mayRewrite(body.code());
      UnprovedFix draft =
          allowed && (text == null || text == body.text()) ? each.getValue().finish() : null;
      if (draft == null || !patch.add(new Fix(title, RISK, Prover.edits(body.code(), draft)))) {
        return null;
      }
      text = body.text();
    }
    return text == null
        ? null
        : new Fix(title, RISK, patch.edits(), text == ofFinding ? null : text);
  }
}

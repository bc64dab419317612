package noalias.remedy;

import java.util.LinkedHashMap;
import java.util.Map;
import noalias.join.Body;
import noalias.patch.Fix;
import noalias.patch.Patch;
import noalias.rewrite.Draft;
import noalias.rewrite.Prover;
import noalias.rewrite.Rewrite;
import noalias.source.SourceText;
import org.jspecify.annotations.Nullable;

/** The rewrites of the declarations that one remedy changes, which must all be in one file. */
final class Prescription {
  private static final String RISK =
      "it rests on the lengths in the profile, and changes a capacity";

  private final Map<Body, Rewrite> rewrites = new LinkedHashMap<>();

  Rewrite rewriteOf(Body body) {
    return rewrites.computeIfAbsent(body, unused -> new Rewrite(body.code()));
  }

  /** Null if some part cannot be written. */
  @Nullable Fix finish(String title, SourceText ofFinding) {
    Patch patch = new Patch();
    SourceText text = null;
    for (Map.Entry<Body, Rewrite> each : rewrites.entrySet()) {
      Body body = each.getKey();
      boolean allowed =
          body.isChecked()
              && body.file().source().error() == null
              && Prover.mayRewrite(body.code());
      Draft draft =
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

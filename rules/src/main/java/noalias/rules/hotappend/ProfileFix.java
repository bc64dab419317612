package noalias.rules.hotappend;

import noalias.fix.Fix;
import noalias.fix.rewrite.Prover;
import noalias.fix.rewrite.Rewrite;
import noalias.fix.rewrite.UnprovedFix;
import noalias.profile.match.SourceDeclaration;
import org.jspecify.annotations.Nullable;

/** Makes a fix of a rewrite of the function that holds a hot slice. */
final class ProfileFix {
  private static final String RISK = "its gain rests on the workload that was profiled";

  private ProfileFix() {}

  /** Null if it cannot be written. No rewrite adds a variable that a goto could jump over. */
  static @Nullable Fix of(HotSlice hotSlice, Rewrite rewrite, String title) {
    SourceDeclaration body = hotSlice.body;
    boolean allowed = body.file().source().error() == null && Prover.mayAddLines(body.code());
    UnprovedFix draft = allowed ? rewrite.finish() : null;
    return draft == null
        ? null
        : new Fix(
            title,
            RISK,
            Prover.edits(body.code(), draft),
            body.text() == hotSlice.reader() ? null : body.text());
  }
}

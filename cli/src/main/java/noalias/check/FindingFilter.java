package noalias.check;

import java.util.BitSet;
import noalias.finding.Finding;
import noalias.finding.Related;
import noalias.git.Changes;
import noalias.parse.GoParser;
import noalias.site.Cause;
import noalias.source.SourceText;
import noalias.suppress.Suppressions;
import noalias.syntax.SourceFile;
import org.jspecify.annotations.Nullable;

/**
 * Tells which findings of one file are suppressed, and which a change touches. Fixes move lines, so
 * it goes by each finding's own text, and remembers the last.
 */
final class FindingFilter {
  private final @Nullable Changes changes;
  private SourceFile source;
  private @Nullable Suppressions suppressions;
  private @Nullable BitSet newLines;

  FindingFilter(SourceFile source, @Nullable Changes changes) {
    this.source = source;
    this.changes = changes;
  }

  boolean isSuppressed(Finding finding) {
    return suppressions(finding.text()).covers(finding);
  }

  Suppressions suppressions(SourceText text) {
    turnTo(text);
    if (suppressions == null) {
      suppressions = Suppressions.of(source);
    }
    return suppressions;
  }

  /** Whether the site, or the first line of a blocker, is new. Without a revision all is new. */
  boolean isNew(Finding finding) {
    if (changes == null) {
      return true;
    }
    SourceText text = finding.text();
    turnTo(text);
    if (newLines == null) {
      newLines = changes.newLines(text);
    }
    boolean touched = newLines.get(text.line(finding.start()));
    for (Cause cause : finding.causes()) {
      touched |= newLines.get(text.line(cause.start()));
    }
    for (Related related : finding.related()) {
      touched |= newLines.get(text.line(related.start()));
    }
    return touched;
  }

  private void turnTo(SourceText text) {
    if (text != source.text()) {
      source = GoParser.outline(text);
      suppressions = null;
      newLines = null;
    }
  }
}

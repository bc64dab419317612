package noalias.check;

import java.util.BitSet;
import java.util.Objects;
import noalias.check.suppress.Suppressions;
import noalias.config.Configuration;
import noalias.config.Key;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.finding.Related;
import noalias.parse.GoParser;
import noalias.site.Cause;
import noalias.source.SourceText;
import noalias.syntax.SourceFile;
import org.jspecify.annotations.Nullable;

/**
 * Tells which findings of one file are asked for, and which are suppressed. Fixes move lines, so it
 * goes by each finding's own text, and remembers the last.
 */
final class FindingFilter {
  private final @Nullable NewCode newCode;
  private final Configuration configuration;
  private SourceFile source;
  private @Nullable Suppressions suppressions;
  private @Nullable BitSet newLines;

  FindingFilter(SourceFile source, Configuration configuration, @Nullable NewCode newCode) {
    this.source = source;
    this.configuration = configuration;
    this.newCode = newCode;
  }

  boolean isWanted(Finding finding) {
    return isAskedFor(finding) && !isSuppressed(finding);
  }

  boolean isAskedFor(Finding finding) {
    return (levelOf(finding) == Level.WARNING || !configuration.isOn(Key.QUIET)) && isNew(finding);
  }

  Level levelOf(Finding finding) {
    return Objects.requireNonNullElse(configuration.levelOf(finding.rule()), finding.level());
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
  private boolean isNew(Finding finding) {
    if (newCode == null) {
      return true;
    }
    SourceText text = finding.text();
    turnTo(text);
    if (newLines == null) {
      newLines = newCode.newLines(text);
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

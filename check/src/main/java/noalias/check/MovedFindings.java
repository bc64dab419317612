package noalias.check;

import java.util.Arrays;
import java.util.List;
import noalias.finding.Finding;
import noalias.finding.Related;
import noalias.source.SourceText;

/** Takes findings from one text of a file to the next, without checking that. */
final class MovedFindings {
  private final SourceText after;

  /** What the two texts differ in, as a span of the earlier. */
  private final int start;

  private final int end;
  private final int shift;

  private MovedFindings(SourceText before, SourceText after) {
    byte[] old = before.bytes();
    byte[] now = after.bytes();
    int head = Arrays.mismatch(old, now);
    this.after = after;
    this.start = head < 0 ? old.length : head;
    this.shift = now.length - old.length;
    int tail = old.length;
    while (tail > start && tail + shift > start && old[tail - 1] == now[tail + shift - 1]) {
      tail--;
    }
    this.end = tail;
  }

  /** Those of one text that the change does not touch. They lose their fixes and their causes. */
  static List<Finding> to(SourceText text, List<Finding> findings) {
    if (findings.isEmpty()) {
      return findings;
    }
    MovedFindings change = new MovedFindings(findings.get(0).text(), text);
    return findings.stream()
        .filter(finding -> change.spares(finding.start(), finding.end()))
        .map(change::move)
        .toList();
  }

  private Finding move(Finding finding) {
    int declaration = finding.declaration();
    return new Finding(
        finding.rule(),
        finding.level(),
        after,
        move(finding.start()),
        move(finding.start()) + finding.end() - finding.start(),
        finding.function(),
        finding.message(),
        List.of(),
        finding.related().stream()
            .filter(place -> spares(place.start(), place.end()))
            .map(this::move)
            .toList(),
        Finding.NO_FIX,
        finding.profile(),
        spares(declaration, declaration + 1) ? move(declaration) : Finding.NOWHERE,
        finding.peer());
  }

  private Related move(Related place) {
    int moved = move(place.start());
    return new Related(moved, moved + place.end() - place.start(), place.label());
  }

  private boolean spares(int from, int to) {
    return to <= start || from >= end;
  }

  private int move(int offset) {
    return offset < end ? offset : offset + shift;
  }
}

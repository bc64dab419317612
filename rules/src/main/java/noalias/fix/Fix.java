package noalias.fix;

import java.util.List;
import noalias.source.SourceText;
import org.jspecify.annotations.Nullable;

/**
 * Edits to one file, sorted and disjoint, to apply together or not at all.
 *
 * @param risk why it may change behaviour, break a build or allocate more; null if it is safe
 * @param elsewhere the file that it edits, if that is not its finding's
 * @param alternatives other fixes for the same finding, of which only a benchmark can tell the best
 * @param costsMore whether it is known to allocate more at some lengths, or for some caller
 */
public record Fix(
    String title,
    @Nullable String risk,
    List<Edit> edits,
    @Nullable SourceText elsewhere,
    List<Fix> alternatives,
    boolean costsMore) {
  public Fix(
      String title, @Nullable String risk, List<Edit> edits, @Nullable SourceText elsewhere) {
    this(title, risk, edits, elsewhere, List.of(), false);
  }

  public Fix(String title, @Nullable String risk, List<Edit> edits) {
    this(title, risk, edits, null);
  }

  public Fix withAlternatives(List<Fix> others) {
    return new Fix(title, risk, edits, elsewhere, others, costsMore);
  }

  public Fix costingMore() {
    return new Fix(title, risk, edits, elsewhere, alternatives, true);
  }

  /** The text that its edits are in, given that of its finding. */
  public SourceText textOr(SourceText ofFinding) {
    return elsewhere != null ? elsewhere : ofFinding;
  }

  public boolean safe() {
    return risk == null;
  }
}

package noalias.fix;

import java.util.List;
import noalias.source.SourceText;
import org.jspecify.annotations.Nullable;

/**
 * Edits to one file, sorted and disjoint, to apply together or not at all.
 *
 * @param risk why it may change behaviour, break a build or allocate more; null if it is safe
 * @param elsewhere the file that it edits, if that is not its finding's
 */
public record Fix(
    String title, @Nullable String risk, List<Edit> edits, @Nullable SourceText elsewhere) {
  public Fix(String title, @Nullable String risk, List<Edit> edits) {
    this(title, risk, edits, null);
  }

  /** The text that its edits are in, given that of its finding. */
  public SourceText textOr(SourceText ofFinding) {
    return elsewhere != null ? elsewhere : ofFinding;
  }

  public boolean safe() {
    return risk == null;
  }
}

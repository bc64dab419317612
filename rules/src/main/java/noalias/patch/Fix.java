package noalias.patch;

import java.util.List;
import noalias.source.SourceText;
import org.jspecify.annotations.Nullable;

/**
 * Edits to one file, sorted and disjoint, to apply together or not at all.
 *
 * @param safe whether it keeps the program's behaviour
 * @param elsewhere the file that it edits, if that is not its finding's
 */
public record Fix(String title, boolean safe, List<Edit> edits, @Nullable SourceText elsewhere) {
  public Fix(String title, boolean safe, List<Edit> edits) {
    this(title, safe, edits, null);
  }

  /** The text that its edits are in, given that of its finding. */
  public SourceText textOr(SourceText ofFinding) {
    return elsewhere != null ? elsewhere : ofFinding;
  }
}

package noalias.remedy;

import java.util.ArrayList;
import java.util.List;
import noalias.finding.Related;
import noalias.patch.Fix;
import org.jspecify.annotations.Nullable;

/**
 * The best thing to do about a slice.
 *
 * @param action in the imperative, or else why nothing is proposed
 * @param saving in bytes; 0 if nothing is proposed
 * @param asides what else is worth saying, the most important first
 * @param related places in the file of the slice's worst append
 */
public record Remedy(
    String action, long saving, List<String> asides, List<Related> related, @Nullable Fix fix) {

  /** Words without an edit. */
  public static Remedy advice(String action, double saving) {
    return new Remedy(action, Math.round(saving), List.of(), List.of(), null);
  }

  static Remedy of(
      Patient patient,
      String action,
      double saving,
      List<String> price,
      Prescription prescription) {
    String title = action.endsWith(",") ? action.substring(0, action.length() - 1) : action;
    Fix fix = prescription.finish(title + "; " + String.join("; ", price), patient.reader());
    return new Remedy(action, Math.round(saving), price, List.of(), fix);
  }

  Remedy with(List<String> more, List<Related> marks) {
    List<String> all = new ArrayList<>(asides);
    all.addAll(more);
    return new Remedy(action, saving, all, marks, fix);
  }
}

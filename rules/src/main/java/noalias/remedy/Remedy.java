package noalias.remedy;

import java.util.ArrayList;
import java.util.List;
import noalias.finding.Related;
import noalias.ladder.Climb;
import noalias.ladder.Ladder;
import noalias.ladder.Saving;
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

  /** Its fix always says what a short slice would pay, and its message does if any was seen. */
  static Remedy sized(Patient patient, String action, Saving saving, Prescription prescription) {
    Ladder ladder = patient.worst.ladder();
    List<String> price = List.of(Wording.price(ladder.arrays(), saving.sizing()));
    Remedy remedy = of(patient, action, saving.expected(), price, prescription);
    for (Climb climb : ladder.climbs()) {
      if (climb.most() < saving.sizing().reserved()) {
        return remedy;
      }
    }
    return new Remedy(action, remedy.saving, List.of(), List.of(), remedy.fix);
  }

  Remedy with(List<String> more, List<Related> marks) {
    List<String> all = new ArrayList<>(asides);
    all.addAll(more);
    return new Remedy(action, saving, all, marks, fix);
  }
}

package noalias.remedy;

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
  static Remedy none(String why) {
    return new Remedy(why, 0, List.of(), List.of(), null);
  }
}

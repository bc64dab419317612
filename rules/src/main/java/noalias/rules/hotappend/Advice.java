package noalias.rules.hotappend;

import java.util.ArrayList;
import java.util.List;
import noalias.finding.Related;
import noalias.fix.Fix;
import noalias.profile.growth.GrowthPath;
import noalias.profile.growth.Saving;
import noalias.profile.growth.SizeHistogram;
import org.jspecify.annotations.Nullable;

/**
 * The best thing to do about a slice.
 *
 * @param action in the imperative, or else why nothing is proposed
 * @param saving in bytes; 0 if nothing is proposed
 * @param asides what else is worth saying, the most important first
 * @param related places in the file of the slice's worst append
 */
public record Advice(
    String action, long saving, List<String> asides, List<Related> related, @Nullable Fix fix) {

  /** Words without an edit. */
  public static Advice advice(String action, double saving) {
    return new Advice(action, Math.round(saving), List.of(), List.of(), null);
  }

  static Advice of(
      HotSlice hotSlice, String action, double saving, List<String> price, FixBuilder fixBuilder) {
    String title = action.endsWith(",") ? action.substring(0, action.length() - 1) : action;
    Fix fix = fixBuilder.finish(title + "; " + String.join("; ", price), hotSlice.reader());
    return new Advice(action, Math.round(saving), price, List.of(), fix);
  }

  /** Its fix always says what a short slice would pay, and its message does if any was seen. */
  static Advice sized(HotSlice hotSlice, String action, Saving saving, FixBuilder fixBuilder) {
    SizeHistogram histogram = hotSlice.worst.histogram();
    List<String> price = List.of(PolicyText.price(histogram.arrays(), saving.sizing()));
    Advice advice = of(hotSlice, action, saving.expected(), price, fixBuilder);
    for (GrowthPath growthPath : histogram.growthPaths()) {
      if (growthPath.most() < saving.sizing().reserved()) {
        return advice;
      }
    }
    return new Advice(action, advice.saving, List.of(), List.of(), advice.fix);
  }

  Advice with(List<String> more, List<Related> marks) {
    List<String> all = new ArrayList<>(asides);
    all.addAll(more);
    return new Advice(action, saving, all, marks, fix);
  }
}

package noalias.rules.explain;

import java.util.ArrayList;
import java.util.List;
import noalias.finding.Related;
import noalias.rules.UnknownReasons;
import noalias.site.Cause;
import noalias.site.CauseKind;
import noalias.site.Site;
import noalias.site.Verdict;

/** The explanation of a site in dead code, or one whose verdict is unknown. */
final class UnknownExplanation {
  private UnknownExplanation() {}

  static Explanation tell(Site site, String word) {
    if (site.verdict() == Verdict.NOT_COMPILED) {
      String why =
          "The compiler drops this code in this build, as it does a branch on a constant that is"
              + " false. Another platform or other build tags may keep it.";
      return new Explanation(
          site, "this " + word + " is not compiled", List.of(), List.of(why), null);
    }
    List<Related> marks = new ArrayList<>();
    List<String> paragraphs = new ArrayList<>();
    for (Cause cause : site.causes()) {
      String clause = UnknownReasons.clause(cause);
      marks.add(new Related(cause.start(), cause.end(), clause));
      String paragraph =
          cause.kind() == CauseKind.TYPE_PARAMETER
              ? "A generic function is compiled once for each shape of its type arguments, and "
                  + clause
                  + "."
              : "The answer depends on something that noalias cannot see: " + clause + ".";
      if (!paragraphs.contains(paragraph)) {
        paragraphs.add(paragraph);
      }
    }
    return new Explanation(
        site, "the verdict on this " + word + " is unknown", marks, paragraphs, null);
  }
}

package noalias.rules.explain;

import java.util.List;
import noalias.finding.Finding;
import noalias.rules.MissMessage;
import noalias.site.DeferSite;
import noalias.site.Verdict;
import org.jspecify.annotations.Nullable;

final class DeferExplanation {
  private DeferExplanation() {}

  static Explanation tell(DeferSite site, @Nullable Finding finding) {
    if (site.verdict() == Verdict.OPEN_CODED) {
      String why =
          "The compiler open-codes this defer: it puts the call at each return. It does so while the"
              + " function has no defer in a loop, no result that escapes to the heap and at most 8"
              + " defers, and its number of returns times its number of defers is at most 15.";
      String headline =
          MissMessage.NO_CHANGE + ": this `defer` costs little more than a direct call";
      return new Explanation(site, headline, List.of(), List.of(why), null);
    } else if (finding == null) {
      return UnknownExplanation.tell(site, "defer");
    }
    String cost =
        site.verdict() == Verdict.HEAP
            ? "This defer is on the heap: each time it runs, the runtime makes a record of the call"
                + " and keeps it until the function returns. That is the slowest kind of defer, and"
                + " it also slows the function's other defers a little."
            : "This defer is on the stack: the runtime makes the call, where the compiler usually"
                + " puts it at each return. That allocates nothing. In a very hot function, move the"
                + " defer, together with the code that it guards, into a small function.";
    return new Explanation(
        site, Explanations.headline(finding), finding.related(), List.of(cost), null);
  }
}

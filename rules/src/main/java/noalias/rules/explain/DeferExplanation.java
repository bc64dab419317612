package noalias.rules.explain;

import java.util.List;
import noalias.finding.Finding;
import noalias.site.DeferSite;
import noalias.site.Verdict;
import org.jspecify.annotations.Nullable;

final class DeferExplanation {
  private DeferExplanation() {}

  static Explanation tell(DeferSite site, @Nullable Finding finding) {
    if (site.verdict() == Verdict.OPEN_CODED) {
      String why =
          "The compiler puts the call at each return, where it costs little more than a direct"
              + " call. It does so while the function has no defer in a loop, at most 8 defers, at"
              + " most 15 returns times defers, and no result that escapes to the heap.";
      return new Explanation(site, "this defer is open-coded", List.of(), List.of(why), null);
    } else if (finding == null) {
      return UnknownExplanation.tell(site, "defer");
    }
    boolean heap = site.verdict() == Verdict.HEAP;
    String cost =
        heap
            ? "Each time it runs, it takes a record from the runtime and links it to the goroutine."
                + " That is the slowest kind of defer, and keeps the function's others from being"
                + " open-coded."
            : "It keeps a record in the frame and goes through the runtime, which costs a few"
                + " nanoseconds more than an open-coded defer and allocates nothing.";
    return new Explanation(
        site,
        heap ? "this defer is on the heap" : "this defer is on the stack",
        finding.related(),
        List.of(Explanations.sentence(finding), cost),
        null);
  }
}

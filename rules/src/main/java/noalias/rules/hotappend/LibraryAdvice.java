package noalias.rules.hotappend;

import noalias.finding.Message;
import noalias.profile.match.AllocationSite;
import noalias.profile.match.ArraySample;
import noalias.profile.match.LibraryBuffer;
import noalias.profile.pprof.PprofFunction;

/** What the caller can do about a slice that a library holds. */
final class LibraryAdvice {
  private static final String UNKNOWN_LENGTH = "the final length is not known";

  private LibraryAdvice() {}

  /** For a slice that the checked code has no name for. */
  static Advice outOfReach(ArraySample worst) {
    AllocationSite growing = worst.growing();
    double outgrown = worst.slice().outgrown();
    PprofFunction leaf = worst.sample().leaf().pprofFunction();
    if (growing.container() == LibraryBuffer.READ_ALL) {
      return Advice.of("replace `io.ReadAll` with a read into a sized or reused buffer", outgrown)
          .withoutFix(UNKNOWN_LENGTH);
    } else if (growing.holderSearch().isCollected() && leaf.names().contains("AppendSeq")) {
      return Advice.of("collect with `slices.AppendSeq` into a slice that has room", outgrown)
          .withoutFix(UNKNOWN_LENGTH);
    } else if (growing.container() != null) {
      return Advice.of("call `Grow` on the `" + growing.container() + "` that this fills", 0)
          .withoutFix("it is declared elsewhere");
    }
    return Advice.of("size the slice that " + Message.code(leaf.shortName()) + " grows", 0)
        .withoutFix(leaf.fileName() + ":" + worst.sample().leaf().line() + " is not being checked");
  }

  /** For a builder or a buffer of the checked code. A constant would cost the short ones. */
  static Advice of(HotSlice hotSlice) {
    return Advice.of("call `Grow` on " + hotSlice.name() + " first", hotSlice.slice.outgrown())
        .withoutFix(UNKNOWN_LENGTH);
  }
}

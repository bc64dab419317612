package noalias.rules;

import noalias.query.AppendedSlice;
import noalias.query.AppendedSlices;
import noalias.query.length.FinalLength;
import noalias.site.AppendSite;
import noalias.site.CauseKind;
import noalias.site.Verdict;
import noalias.types.Pointers;
import org.jspecify.annotations.Nullable;

/** Which misses are worth a maintainer's time. */
final class MissFilter {
  private MissFilter() {}

  /** Whether a miss would be worth a finding by default, as far as that shows without verdicts. */
  static boolean mayMatter(AppendedSlices slices, AppendSite append) {
    AppendedSlice growth = slices.isInLoop(append) ? slices.of(append) : null;
    return growth != null
        && growth.makesItsOwnArrays()
        && (growth.isResult() || !Pointers.of(growth.element()).certain());
  }

  /** The slice, if the append speaks for one that the function owns and may outgrow often. */
  static @Nullable AppendedSlice outgrown(MissMessage miss) {
    AppendedSlice growth = miss.growthOfLocal();
    if (growth == null
        || !growth.isInLoop()
        || growth.repeated().verdict() != Verdict.MISSED
        || !growth.isOwned()
        || SmallSlices.hasStackBuffer(growth)) {
      return null;
    }
    FinalLength length = miss.context().length();
    return (length != null && (length.isTiny() || length.fits()))
            || (!growth.repeated().call().spread()
                && SmallSlices.runsFewTimes(miss.code(), growth.repeated().call(), growth.loop()))
        ? null
        : growth;
  }

  /** The same, if its elements let it be freed. */
  static @Nullable AppendedSlice freeing(MissMessage miss) {
    AppendedSlice growth = miss.has(CauseKind.POINTER_ELEMENTS) ? null : outgrown(miss);
    return growth != null && CopyVerdicts.hasPointerFreeElements(miss.context(), growth)
        ? growth
        : null;
  }
}

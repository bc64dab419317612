package noalias.rules;

import noalias.inspect.Growth;
import noalias.length.FinalLength;
import noalias.site.CauseKind;
import noalias.site.Verdict;
import org.jspecify.annotations.Nullable;

/** Which misses are worth a maintainer's time. */
final class Worth {
  private Worth() {}

  /** The slice, if the append speaks for one that the function owns and may outgrow often. */
  static @Nullable Growth outgrown(Miss miss) {
    Growth growth = miss.growthOfLocal();
    if (growth == null
        || !growth.isInLoop()
        || growth.repeated().verdict() != Verdict.MISSED
        || !growth.isOwned()
        || Smallness.hasStackBuffer(growth)) {
      return null;
    }
    FinalLength length = miss.inspection().length();
    return (length != null && (length.isTiny() || length.fits()))
            || (!growth.repeated().call().spread()
                && Smallness.runsFewTimes(miss.code(), growth.repeated().call(), growth.loop()))
        ? null
        : growth;
  }

  /** The same, if its elements let it be freed. */
  static @Nullable Growth freeing(Miss miss) {
    Growth growth = miss.has(CauseKind.POINTER_ELEMENTS) ? null : outgrown(miss);
    return growth != null && Instances.hasPointerFreeElements(miss.inspection(), growth)
        ? growth
        : null;
  }
}

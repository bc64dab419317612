package noalias.rules;

import java.util.Objects;
import noalias.finding.AppendContext;
import noalias.query.AppendedSlice;
import noalias.query.AppendedSlices;
import noalias.query.Write;
import noalias.query.flow.FieldResets;
import noalias.query.length.FinalLength;
import noalias.site.AppendSite;
import org.jspecify.annotations.Nullable;

/** Whether a slice would gain from being given its length in advance. */
final class SliceSizes {
  private SliceSizes() {}

  /** The final length, if the slice lacks room for it. */
  static @Nullable FinalLength lacking(AppendContext site) {
    FinalLength length = site.mustFree() ? null : site.length();
    return length != null && saves(Objects.requireNonNull(site.growth()), length) ? length : null;
  }

  /** The same for what its first loops give, where the rest is not known. */
  static @Nullable FinalLength lackingAtLeast(AppendContext site) {
    AppendedSlice growth =
        site.mustFree() || site.length() != null || !site.mayBeCounted() ? null : site.growth();
    FinalLength least = growth == null ? null : FinalLength.atLeast(growth);
    return growth != null && least != null && saves(growth, least) ? least : null;
  }

  /** Among several appends to a slice, their verdicts decide which loop is counted. */
  static boolean mayLack(AppendedSlices slices, AppendSite append) {
    AppendedSlice growth = slices.mayBeCounted(append) ? slices.of(append) : null;
    if (growth == null || !slices.isAlone(append)) {
      return growth != null;
    }
    FinalLength length = FinalLength.of(growth);
    return length != null
        ? saves(growth, length)
        : growth.code().hasGivenUp() || FinalLength.atLeast(growth) != null;
  }

  static boolean saves(AppendedSlice growth, FinalLength length) {
    if (length.isTiny()) {
      return false;
    }
    Write start = length.appendRegion().start();
    if (start == null) {
      return !FieldResets.occurIn(growth.code(), length.home(), growth.slice());
    }
    // More room would make a slip look intended.
    AppendSite first = growth.code().appendSite(length.appendRegion().appends().get(0));
    if (first != null && MakeThenAppend.mistake(growth.code(), first) != null) {
      return false;
    }
    // A make of variable size is someone's estimate, unless it is plainly too small.
    boolean sized =
        start.kind() == Write.Kind.SIZED && (!length.fallsShort() || length.fillsItsLengthAgain());
    return !(sized || length.fits() || SmallSlices.hasStackBuffer(growth));
  }
}

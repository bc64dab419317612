package noalias.rules.hotappend;

import noalias.profile.growth.CapacityPolicy;
import noalias.profile.pprof.Units;
import noalias.query.ArraySizes;
import noalias.query.Write;
import noalias.source.SourceText;

/** Puts a sizing into words. */
public final class PolicyText {
  static final String FREE = "short slices pay nothing";
  static final String REASON_TO_DOUBLE =
      "Keep doubling: append grows a long slice by only a quarter.";

  private PolicyText() {}

  static String action(String slice, CapacityPolicy sizing) {
    String growth =
        sizing.doubles()
            ? "keep doubling " + (sizing.first() > 0 ? "it" : slice)
            : "grow "
                + (sizing.first() > 0 ? "it" : slice)
                + " from "
                + sizing.leapAt()
                + " straight to "
                + sizing.leapTo();
    return sizing.first() == 0
        ? growth
        : "start "
            + slice
            + " at capacity "
            + sizing.first()
            + (sizing.changesGrowth() ? " and " + growth : "");
  }

  static String reasonToLeap(CapacityPolicy sizing) {
    return "Profiles show that it pays to grow from "
        + sizing.leapAt()
        + " straight to "
        + sizing.leapTo()
        + ".";
  }

  static Advice nothing(HotSlice hotSlice) {
    return Advice.advice(
        hotSlice.worst.histogram().isExact()
            ? "leave " + hotSlice.name() + " as it is, since no capacity would save much"
            : "sample more, as with -memprofilerate=1, to tell if a capacity suits "
                + hotSlice.name(),
        0);
  }

  static Advice alreadySized(HotSlice hotSlice) {
    Write sizing = hotSlice.given.sizings().get(0);
    String by = position(sizing.code().text(), sizing.target().start(), hotSlice.reader());
    return Advice.advice(
        "give "
            + hotSlice.name()
            + " more room than "
            + by
            + " does, or profile again if that is new",
        0);
  }

  /** What the shortest slice that the sizing touches would allocate. */
  static String price(ArraySizes arrays, CapacityPolicy sizing) {
    String slice =
        sizing.first() > 0 ? "even a short slice" : "a slice of just " + (sizing.leapAt() + 1);
    return sizing.reserved() == 0
        ? FREE
        : slice + " would take " + Units.bytes(arrays.bytesOf(sizing.reserved()));
  }

  /** {@code line 12}, or {@code parse.go:12} for a reader of another file. */
  public static String position(SourceText text, int offset, SourceText reader) {
    return (text.path().equals(reader.path()) ? "line " : text.path().getFileName() + ":")
        + text.line(offset);
  }
}

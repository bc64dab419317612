package noalias.remedy;

import noalias.ladder.ArraySizes;
import noalias.ladder.Sizing;
import noalias.profile.Amounts;
import noalias.source.SourceText;

/** Puts a sizing into words. */
public final class Wording {
  static final String FREE = "short slices pay nothing";
  static final String REASON_TO_DOUBLE =
      "Keep doubling: append grows a long slice by only a quarter.";

  private Wording() {}

  static String action(String slice, Sizing sizing) {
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

  static String reasonToLeap(Sizing sizing) {
    return "Profiles show that it pays to grow from "
        + sizing.leapAt()
        + " straight to "
        + sizing.leapTo()
        + ".";
  }

  static Remedy nothing(Patient patient) {
    return Remedy.advice(
        patient.worst.ladder().isExact()
            ? "leave " + patient.name() + " as it is, since no capacity would save much"
            : "sample more, as with -memprofilerate=1, to tell if a capacity suits "
                + patient.name(),
        0);
  }

  static Remedy alreadySized(Patient patient) {
    Giving sizing = patient.given.sizings().get(0);
    String by = position(sizing.body().text(), sizing.expression().start(), patient.reader());
    return Remedy.advice(
        "give "
            + patient.name()
            + " more room than "
            + by
            + " does, or profile again if that is new",
        0);
  }

  /** What the shortest slice that the sizing touches would allocate. */
  static String price(ArraySizes arrays, Sizing sizing) {
    String slice =
        sizing.first() > 0 ? "even a short slice" : "a slice of just " + (sizing.leapAt() + 1);
    return sizing.reserved() == 0
        ? FREE
        : slice + " would take " + Amounts.bytes(arrays.bytesOf(sizing.reserved()));
  }

  /** {@code line 12}, or {@code parse.go:12} for a reader of another file. */
  public static String position(SourceText text, int offset, SourceText reader) {
    return (text.path().equals(reader.path()) ? "line " : text.path().getFileName() + ":")
        + text.line(offset);
  }
}

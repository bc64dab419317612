package noalias.finding;

/** A finding's one line: what to do, and then the main reason. */
public record Message(String action, String reason) {
  public static final int LONGEST = 160;

  @Override
  public String toString() {
    String whole = action + ": " + reason;
    if (whole.length() <= LONGEST) {
      return whole;
    }
    int space = whole.lastIndexOf(' ', LONGEST - 1);
    int end =
        space > LONGEST / 2
            ? space
            : whole.offsetByCodePoints(0, whole.codePointCount(0, LONGEST - 2));
    return whole.substring(0, Math.min(end, LONGEST - 1)) + "…";
  }
}

package noalias.toolchain;

/**
 * How a verdict compares with the compiler's.
 *
 * @param detail what the compiler says if they disagree, or why they cannot be compared
 */
record Ruling(Kind kind, String detail) {
  static final Ruling AGREE = new Ruling(Kind.AGREE, "");
  static final Ruling UNKNOWN = new Ruling(Kind.UNKNOWN, "");
  static final Ruling NO_CODE = notCompared("the compiler emits nothing for it");

  enum Kind {
    AGREE("agree"),
    DISAGREE("disagree"),
    UNKNOWN("unknown"),
    NOT_COMPARED("not compared");

    private final String heading;

    Kind(String heading) {
      this.heading = heading;
    }

    String heading() {
      return heading;
    }
  }

  /** How the sentence that states the verdict goes on. */
  String ending() {
    return switch (kind) {
      case DISAGREE -> ", the compiler says " + detail;
      case NOT_COMPARED -> "; not compared, since " + detail;
      case AGREE, UNKNOWN -> "";
    };
  }

  static Ruling disagree(String compilerSays) {
    return new Ruling(Kind.DISAGREE, compilerSays);
  }

  static Ruling notCompared(String why) {
    return new Ruling(Kind.NOT_COMPARED, why);
  }
}

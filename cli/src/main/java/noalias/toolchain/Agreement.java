package noalias.toolchain;

/**
 * How a verdict compares with the compiler's.
 *
 * @param detail what the compiler says if they disagree, or why they cannot be compared
 */
record Agreement(Kind kind, String detail) {
  static final Agreement AGREE = new Agreement(Kind.AGREE, "");
  static final Agreement UNKNOWN = new Agreement(Kind.UNKNOWN, "");
  static final Agreement NO_CODE = notCompared("the compiler emits nothing for it");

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

  static Agreement disagree(String compilerSays) {
    return new Agreement(Kind.DISAGREE, compilerSays);
  }

  static Agreement notCompared(String why) {
    return new Agreement(Kind.NOT_COMPARED, why);
  }
}

package noalias.site;

/** Why a defer is not open-coded, as a span of the site's own file. */
public record DeferReason(Kind kind, int start, int end, String detail) {
  /** The first three put a defer on the heap, the others on the stack. */
  public enum Kind {
    /** At the innermost loop. */
    LOOP("loop"),
    /** At the range statement. */
    RANGE_OVER_FUNC("range-over-func"),
    /** At the label that a later goto jumps back to; the detail is its name. */
    BACKWARD_GOTO("backward-goto"),
    /** At a heap defer of the same function. */
    HEAP_DEFER("heap-defer"),
    /** At the defer. The detail reads "9 defers". */
    TOO_MANY_DEFERS("too-many-defers"),
    /** At the defer. The detail reads "6 returns x 3 defers". */
    TOO_MANY_RETURNS("too-many-returns"),
    /** At the result; the detail is its name or type. */
    RESULT_ESCAPES("result-escapes"),
    /** At the defer: position-independent code for 386 open-codes none. */
    PLATFORM("platform");

    private final String id;

    Kind(String id) {
      this.id = id;
    }

    public String id() {
      return id;
    }
  }
}

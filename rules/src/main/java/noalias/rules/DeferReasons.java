package noalias.rules;

import java.util.ArrayList;
import java.util.List;
import noalias.finding.Message;
import noalias.finding.Related;
import noalias.site.DeferReason;
import noalias.source.SourceText;

/** Puts into words why a defer is not open-coded. */
final class DeferReasons {
  static final String RARELY_MATTERS = MissMessage.NO_CHANGE + " unless this function is very hot";

  private DeferReasons() {}

  /** The first reason; the marks have them all. */
  static String clause(SourceText text, List<DeferReason> reasons) {
    DeferReason reason = reasons.get(0);
    String line = " on line " + text.line(reason.start());
    return switch (reason.kind()) {
      case LOOP -> "it is in the loop" + line;
      case RANGE_OVER_FUNC -> "it is in the `range`" + line;
      case BACKWARD_GOTO -> "a `goto` jumps back to " + Message.code(reason.detail()) + line;
      case HEAP_DEFER -> "the `defer`" + line + " is in a loop";
      case TOO_MANY_DEFERS -> "the function has more than 8 defers";
      case TOO_MANY_RETURNS -> "the function has too many returns for its defers";
      case RESULT_ESCAPES -> "the result " + Message.code(reason.detail()) + " escapes to the heap";
      case PLATFORM -> "the build is position-independent code for " + reason.detail();
    };
  }

  static List<Related> marks(List<DeferReason> reasons) {
    List<Related> marks = new ArrayList<>();
    for (DeferReason reason : reasons) {
      String label =
          switch (reason.kind()) {
            case LOOP -> "the loop";
            case RANGE_OVER_FUNC -> "a range over a function";
            case BACKWARD_GOTO -> "a goto jumps back to " + reason.detail();
            case HEAP_DEFER -> "a defer in a loop";
            case TOO_MANY_DEFERS, TOO_MANY_RETURNS, PLATFORM -> reason.detail();
            case RESULT_ESCAPES -> reason.detail() + " escapes to the heap";
          };
      marks.add(new Related(reason.start(), reason.end(), label));
    }
    return marks;
  }
}

package noalias.rules;

import java.util.ArrayList;
import java.util.List;
import noalias.finding.Related;
import noalias.site.DeferReason;
import noalias.site.DeferSite;
import noalias.source.SourceText;

/** Puts into words why a defer is not open-coded. */
final class DeferReasons {
  private DeferReasons() {}

  /** The first reason; the marks have them all. */
  static String clause(SourceText text, DeferSite site) {
    DeferReason reason = site.reasons().get(0);
    return clause(reason, " (line " + text.line(reason.start()) + ")");
  }

  private static String clause(DeferReason reason, String line) {
    return switch (reason.kind()) {
      case LOOP -> "it is in a loop" + line;
      case RANGE_OVER_FUNC -> "it is in a range over a function" + line;
      case BACKWARD_GOTO -> "a goto jumps back to label " + reason.detail() + line;
      case HEAP_DEFER -> "the function has a heap defer" + line;
      case TOO_MANY_DEFERS -> "the function has " + reason.detail() + " (the limit is 8)";
      case TOO_MANY_RETURNS -> "the function has " + reason.detail() + " (the limit is 15)";
      case RESULT_ESCAPES -> "the result " + reason.detail() + line + " escapes to the heap";
      case PLATFORM -> "position-independent code for " + reason.detail() + " open-codes none";
    };
  }

  static List<Related> marks(DeferSite site) {
    List<Related> marks = new ArrayList<>();
    for (DeferReason reason : site.reasons()) {
      String label =
          switch (reason.kind()) {
            case LOOP -> "the loop";
            case RANGE_OVER_FUNC -> "a range over a function";
            case BACKWARD_GOTO -> "a goto jumps back to " + reason.detail();
            case HEAP_DEFER -> "a heap defer";
            case TOO_MANY_DEFERS, TOO_MANY_RETURNS, PLATFORM -> reason.detail();
            case RESULT_ESCAPES -> reason.detail() + " escapes to the heap";
          };
      marks.add(new Related(reason.start(), reason.end(), label));
    }
    return marks;
  }
}

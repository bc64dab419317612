package noalias.rules;

import noalias.site.Cause;
import noalias.site.CauseKind;

/** Puts into words why a verdict is unknown. */
public final class UnknownReasons {
  private UnknownReasons() {}

  public static String clause(Cause cause) {
    return cause.kind() == CauseKind.TYPE_PARAMETER
        ? "the answer hangs on a type argument (" + cause.detail() + ")"
        : cause.detail() + " could not be resolved";
  }
}

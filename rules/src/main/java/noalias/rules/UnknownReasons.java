package noalias.rules;

import noalias.finding.Message;
import noalias.site.Cause;
import noalias.site.CauseKind;

/** Puts into words why a verdict is unknown. */
public final class UnknownReasons {
  private UnknownReasons() {}

  public static String clause(Cause cause) {
    return cause.kind() == CauseKind.TYPE_PARAMETER
        ? "the answer depends on a type argument (" + cause.detail() + ")"
        : Message.code(cause.detail()) + " could not be resolved";
  }
}

package noalias.alias;

import noalias.ir.Func;
import noalias.ir.Jump;
import noalias.ir.Op;
import noalias.site.CauseForm;

/** What the user wrote, for a closure or a label of the IR. */
final class Forms {
  private Forms() {}

  static CauseForm ofClosure(Func closure) {
    return switch (closure.kind) {
      case RANGE_BODY -> CauseForm.RANGE_OVER_FUNCTION;
      case DEFER_WRAPPER -> CauseForm.DEFER;
      case GO_WRAPPER -> CauseForm.GO;
      case GENERIC_VALUE -> CauseForm.GENERIC_FUNCTION_VALUE;
      default -> CauseForm.FUNCTION_LITERAL;
    };
  }

  static CauseForm ofJump(Jump jump) {
    return switch (jump.origin) {
      case WRITTEN -> jump.op == Op.OLABEL ? CauseForm.LABEL : CauseForm.GOTO;
      case LOOP_VARIABLE -> CauseForm.PER_ITERATION_VARIABLE;
      case INLINED_RETURN -> CauseForm.INLINED_RETURN;
    };
  }
}

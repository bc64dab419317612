package noalias.report.census;

import static noalias.site.CauseKind.INLINED_CALL;
import static noalias.site.CauseKind.NAMED_RESULT;
import static noalias.site.CauseKind.POINTER_ELEMENTS;

import java.util.List;
import java.util.Set;
import noalias.site.CauseKind;

/** A change to the compiler that would do away with some causes. */
record CompilerChange(String id, String description, Set<CauseKind> lifted) {
  static final String GATE =
      "The pointer gate is the compiler's rule that an array whose elements hold pointers is not"
          + " freed. Go marks it as temporary.";

  static final CompilerChange GATE_LIFTED =
      new CompilerChange(
          "pointer-gate-lifted", "the pointer gate lifted", Set.of(POINTER_ELEMENTS));

  static final List<CompilerChange> ALL =
      List.of(
          GATE_LIFTED,
          new CompilerChange(
              "named-results-candidates", "named results were candidates", Set.of(NAMED_RESULT)),
          new CompilerChange(
              "inlined-calls-harmless", "inlined calls did not block", Set.of(INLINED_CALL)),
          new CompilerChange(
              "pointer-gate-and-named-results",
              "the first two",
              Set.of(POINTER_ELEMENTS, NAMED_RESULT)),
          new CompilerChange(
              "all-three", "all three", Set.of(POINTER_ELEMENTS, NAMED_RESULT, INLINED_CALL)));
}

package noalias.site;

/** What exactly a cause is. Each form belongs to one kind, and says what its subject names. */
public enum CauseForm {
  /** The subject is the result's name. */
  NAMED_RESULT(CauseKind.NAMED_RESULT, ""),

  PARAMETER(CauseKind.NOT_LOCAL, "parameter"),
  GLOBAL(CauseKind.NOT_LOCAL, "global"),
  CAPTURED(CauseKind.NOT_LOCAL, "captured"),
  FIELD(CauseKind.NOT_LOCAL, "field"),
  ELEMENT(CauseKind.NOT_LOCAL, "element"),
  DEREFERENCE(CauseKind.NOT_LOCAL, "expression"),
  TYPE_SWITCH_VARIABLE(CauseKind.NOT_LOCAL, "type switch variable"),

  NOT_SELF_APPEND(CauseKind.NOT_SELF_APPEND, ""),
  /** The subject is the slice's name. */
  ALIASED(CauseKind.ALIASED, ""),
  /** The subject names the callee, as in {@code fmt.Errorf}. */
  INLINED_CALL(CauseKind.INLINED_CALL, ""),

  FUNCTION_LITERAL(CauseKind.CLOSURE, "function literal"),
  DEFER(CauseKind.CLOSURE, "defer"),
  GO(CauseKind.CLOSURE, "go"),
  RANGE_OVER_FUNCTION(CauseKind.CLOSURE, "range over function"),
  GENERIC_FUNCTION_VALUE(CauseKind.CLOSURE, "generic function value"),

  /** The subject is the label. */
  LABEL(CauseKind.LABEL, "label "),
  /** The subject is the label that it jumps to. */
  GOTO(CauseKind.LABEL, "goto "),
  /** The subject is the loop's variable. */
  PER_ITERATION_VARIABLE(CauseKind.LABEL, "per-iteration variable "),
  /** A return that inlining turns into a goto. */
  INLINED_RETURN(CauseKind.LABEL, "return from an inlined function"),

  /** The subject is the element type. */
  POINTER_ELEMENTS(CauseKind.POINTER_ELEMENTS, ""),
  SPREAD(CauseKind.SPREAD, ""),
  /** The subject names what could not be resolved. */
  UNRESOLVED(CauseKind.UNRESOLVED, ""),
  /** The subject names the type parameters, as in {@code K and V}. */
  TYPE_PARAMETER(CauseKind.TYPE_PARAMETER, "freed for pointer-free ");

  private final CauseKind kind;
  private final String words;

  CauseForm(CauseKind kind, String words) {
    this.kind = kind;
    this.words = words;
  }

  CauseKind kind() {
    return kind;
  }

  String describe(String subject) {
    return words.concat(subject);
  }
}

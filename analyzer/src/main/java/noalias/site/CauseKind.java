package noalias.site;

/** Why an append is missed, or a verdict unknown. Causes are sorted in this order. */
public enum CauseKind {
  /** At the result's name. */
  NAMED_RESULT("named-result"),
  /** At the operand. */
  NOT_LOCAL("not-local"),
  /** At the call, which is not of the form {@code s = append(s, ...)}. */
  NOT_SELF_APPEND("not-self-append"),
  /** At a mention of the slice. */
  ALIASED("aliased"),
  /** At the call. */
  INLINED_CALL("inlined-call"),
  /** At what the compiler makes a closure of. */
  CLOSURE("closure"),
  /** At a label or goto, or at what the compiler makes one for. */
  LABEL("label"),
  /** At the call. */
  POINTER_ELEMENTS("pointer-elements"),
  /** At the spread argument. */
  SPREAD("spread"),
  /** At what could not be resolved. */
  UNRESOLVED("unresolved"),
  /** At the call. */
  TYPE_PARAMETER("type-parameter");

  private final String id;

  CauseKind(String id) {
    this.id = id;
  }

  public String id() {
    return id;
  }
}

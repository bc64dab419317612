package noalias.site;

/** Why an append is missed, or a verdict unknown. Causes are sorted in this order. */
public enum CauseKind {
  /** At the result's name, which is the detail. */
  NAMED_RESULT("named-result"),
  /** At the operand. The detail is parameter, global, captured, field, element or expression. */
  NOT_LOCAL("not-local"),
  /** At the call, which is not of the form {@code s = append(s, ...)}. */
  NOT_SELF_APPEND("not-self-append"),
  /** At a mention of the slice, whose name is the detail. */
  ALIASED("aliased"),
  /** At the call. The detail names the callee, as in {@code fmt.Errorf}. */
  INLINED_CALL("inlined-call"),
  /** The detail is function literal, defer, go or range over function. */
  CLOSURE("closure"),
  /** The detail is {@code label L}, {@code goto L} or {@code per-iteration variable i}. */
  LABEL("label"),
  /** At the call. The detail is the element type. */
  POINTER_ELEMENTS("pointer-elements"),
  /** At the spread argument. */
  SPREAD("spread"),
  /** At what could not be resolved, which the detail names. */
  UNRESOLVED("unresolved"),
  /** At the call. The detail says how the answer hangs on it: "freed for pointer-free E". */
  TYPE_PARAMETER("type-parameter");

  private final String id;

  CauseKind(String id) {
    this.id = id;
  }

  public String id() {
    return id;
  }
}

package noalias.ir;

/**
 * The compiler's operations, under its names. Those that no pass tells apart share one constant.
 * Comments give a node's operands where the name does not.
 */
public enum Op {
  /** An operand that is left out. It is no node to the compiler. */
  ABSENT,
  /** A list of operands or statements. It is no node to the compiler. */
  LIST,
  /** Something unresolved, over what is known of its operands. With none, it may be constant. */
  UNKNOWN,
  /** A conversion that may or may not be there, or be free. */
  MAYBE_CONV,

  ONAME,
  OLITERAL,
  ONIL,
  OTYPE,
  ODYNAMICTYPE,
  /** Any arithmetic, logical or comparison operator. */
  OARITH,
  OADDSTR,
  OADDR,
  ODEREF,
  ORECV,
  OPTRLIT,
  OSTRUCTLIT,
  OARRAYLIT,
  OSLICELIT,
  OMAPLIT,
  /** Key, value. */
  OKEY,
  OSTRUCTKEY,
  ODOT,
  ODOTPTR,
  ODOTINTER,
  OMETHVALUE,
  OMETHEXPR,
  OINDEX,
  OINDEXMAP,
  /** Operand, low, high, max. */
  OSLICE,
  /** Operand, then any dictionary words. */
  ODOTTYPE,
  OCONV,
  OCONVNOP,
  OCONVIFACE,
  /** Function, list of arguments, dictionary. */
  OCALLFUNC,
  OCALLINTER,
  /** List of statements, list of result variables. */
  OINLCALL,
  /** One result of a call that has several. It stands only among a variable's sources. */
  ORESULT,
  OCLOSURE,

  OAPPEND,
  OLEN,
  OCAP,
  OMAKESLICE,
  OCOPY,
  OCLEAR,
  OPANIC,
  ORECOVER,
  /** A builtin whose result points where its first operand does. */
  OUNSAFE,
  /** Any other builtin, or a cheap call into the runtime. */
  OBUILTIN,
  ODEFERRANGEFUNC,

  ODCL,
  /** Target, value. */
  OAS,
  /** List of targets, list of values. */
  OAS2,
  /** List of targets, list of one call or comma-ok expression. */
  OAS2FUNC,
  OASOP,
  OSEND,
  OBLOCK,
  /** Condition, list, list. */
  OIF,
  /** Condition, post statement, body. */
  OFOR,
  /** Operand, key, value, body. */
  ORANGE,
  /** Tag, then the cases. */
  OSWITCH,
  /** Operand, binding. */
  OTYPESW,
  OSELECT,
  /** Variable, list of values or one communication, body. */
  OCASE,
  ORETURN,
  OLABEL,
  OGOTO,
  OBREAK,
  OCONTINUE,
  OFALL,
  OGO,
  ODEFER;

  /** The statements come last, from {@link #ODCL} on. */
  public boolean isStatement() {
    return compareTo(ODCL) >= 0;
  }
}

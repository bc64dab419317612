package noalias.syntax;

/** A unary or binary operator. {@code MUL} as a unary operator is a pointer type or indirection. */
public enum Operator {
  OR_OR,
  AND_AND,
  EQL,
  NEQ,
  LSS,
  LEQ,
  GTR,
  GEQ,
  ADD,
  SUB,
  OR,
  XOR,
  MUL,
  DIV,
  REM,
  SHL,
  SHR,
  AND,
  AND_NOT,
  NOT,
  RECEIVE,
  TILDE;

  public boolean isComparison() {
    return compareTo(EQL) >= 0 && compareTo(GEQ) <= 0;
  }

  public boolean isShift() {
    return this == SHL || this == SHR;
  }
}

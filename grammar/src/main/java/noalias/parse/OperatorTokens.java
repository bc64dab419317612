package noalias.parse;

import noalias.syntax.Operator;

/** The operator that a token spells, and how tightly it binds. */
final class OperatorTokens {
  private OperatorTokens() {}

  /** For {@code +=} and {@code ++} too, this is {@code ADD}. */
  static Operator of(Tokens tokens, int index) {
    byte[] bytes = tokens.text.bytes();
    int start = tokens.starts[index];
    int first = bytes[start];
    int second = tokens.ends[index] > start + 1 ? bytes[start + 1] : 0;
    return switch (first) {
      case '+' -> Operator.ADD;
      case '-' -> Operator.SUB;
      case '*' -> Operator.MUL;
      case '/' -> Operator.DIV;
      case '%' -> Operator.REM;
      case '^' -> Operator.XOR;
      case '~' -> Operator.TILDE;
      case '=' -> Operator.EQL;
      case '!' -> second == '=' ? Operator.NEQ : Operator.NOT;
      case '|' -> second == '|' ? Operator.OR_OR : Operator.OR;
      case '&' ->
          second == '&' ? Operator.AND_AND : second == '^' ? Operator.AND_NOT : Operator.AND;
      case '>' -> second == '>' ? Operator.SHR : second == '=' ? Operator.GEQ : Operator.GTR;
      default ->
          switch (second) {
            case '<' -> Operator.SHL;
            case '=' -> Operator.LEQ;
            case '-' -> Operator.RECEIVE;
            default -> Operator.LSS;
          };
    };
  }

  /** From 1 for {@code ||} to 5 for {@code *}. */
  static int precedence(Operator operator) {
    return switch (operator) {
      case OR_OR -> 1;
      case AND_AND -> 2;
      case EQL, NEQ, LSS, LEQ, GTR, GEQ -> 3;
      case ADD, SUB, OR, XOR -> 4;
      default -> 5;
    };
  }
}

package noalias.parse;

import static noalias.parse.GoGrammar.*;

/**
 * Settles the choices of the grammar that one token leaves open. It steps over bracketed groups, so
 * all its looking takes linear time.
 */
final class Lookahead {
  /** The question whether a separator has another item after it. Others are named by a rule. */
  static final int LIST_GOES_ON = 254;

  /** The question whether a dot starts something other than {@code .(type)}. */
  static final int NO_TYPE_GUARD = 255;

  private static final long GROUP_END = Tokens.CLOSERS | 1L << Tokens.END;
  private static final long STATEMENT_END = GROUP_END | 1L << SEMICOLON;
  private static final long TYPE_LITERALS =
      1L << LBRACKET | 1L << STRUCT | 1L << MAP | 1L << CHAN | 1L << INTERFACE | 1L << FUNC;
  private static final long TYPE_STARTS =
      TYPE_LITERALS | 1L << IDENTIFIER | 1L << STAR | 1L << LPAREN | 1L << ARROW | 1L << ELLIPSIS;

  private final Tokens tokens;
  private final byte[] kinds;

  Lookahead(Tokens tokens) {
    this.tokens = tokens;
    this.kinds = tokens.kinds;
  }

  /** Whether the earlier of two alternatives that both start with the token is the right one. */
  boolean confirms(int question, int at) {
    if (question == LIST_GOES_ON) {
      return !Tokens.in(Tokens.CLOSERS, kinds[at + 1]);
    }
    if (question == RULE_labeled) {
      return kinds[at + 1] == COLON;
    }
    return switch (question) {
      case NO_TYPE_GUARD -> !isTypeGuard(at);
      case RULE_namedParameters -> hasNamedParameter(at);
      case RULE_receiverName -> isNameBeforeType(tokens, at);
      case RULE_namedField -> kinds[at + 1] == COMMA || isNameBeforeType(tokens, at);
      case RULE_method -> kinds[at + 1] == LPAREN;
      case RULE_typeParameters -> opensTypeParameters(at);
      case RULE_rangeClause -> hasRange(at);
      case RULE_typeSwitch -> isTypeSwitch(at);
      case RULE_typeSwitchInit -> kinds[guardOrEnd(at)] == SEMICOLON;
      case RULE_typeSwitchBinding -> kinds[at + 1] == DEFINE;
      default -> true;
    };
  }

  /** Tells {@code a T} and {@code a [N]T} from {@code T} and {@code T[E]}. */
  static boolean isNameBeforeType(Tokens tokens, int at) {
    byte[] kinds = tokens.kinds;
    if (kinds[at] != IDENTIFIER) {
      return false;
    }
    int next =
        kinds[at + 1] == LBRACKET && kinds[at + 2] != RBRACKET ? tokens.after(at + 1) : at + 1;
    return Tokens.in(TYPE_STARTS, kinds[next]);
  }

  private boolean hasNamedParameter(int at) {
    // Only plain names can come before the first parameter that has both a name and a type.
    while (kinds[at] == IDENTIFIER && kinds[at + 1] == COMMA) {
      at += 2;
    }
    return isNameBeforeType(tokens, at);
  }

  private boolean hasRange(int at) {
    while (kinds[at] != RANGE && !Tokens.in(STATEMENT_END, kinds[at])) {
      at = tokens.after(at);
    }
    return kinds[at] == RANGE;
  }

  private boolean isTypeSwitch(int at) {
    int stop = guardOrEnd(at + 1);
    return kinds[kinds[stop] == SEMICOLON ? guardOrEnd(stop + 1) : stop] == DOT;
  }

  private int guardOrEnd(int at) {
    while (!isTypeGuard(at) && !Tokens.in(STATEMENT_END | 1L << SWITCH, kinds[at])) {
      at = tokens.after(at);
    }
    return at;
  }

  private boolean isTypeGuard(int at) {
    return kinds[at] == DOT && kinds[at + 1] == LPAREN && kinds[at + 2] == TYPE;
  }

  /** After a type's name, brackets hold an array's length if they can hold an expression. */
  private boolean opensTypeParameters(int open) {
    if (kinds[open + 1] != IDENTIFIER) {
      return false;
    }
    int second = kinds[open + 2];
    if (second != STAR && second != LPAREN) {
      return Tokens.in(TYPE_STARTS | 1L << COMMA | 1L << TILDE, second);
    }
    int close = tokens.partners[open];
    for (int at = open + 2; at < close; at = tokens.after(at)) {
      if (kinds[at] == COMMA) {
        return true;
      }
    }
    return isConstraintOnly(open + 2, close);
  }

  /**
   * Whether there is a tilde or a type literal, and no call or literal that makes a value of it.
   */
  private boolean isConstraintOnly(int from, int to) {
    boolean sawType = false;
    boolean sawFunc = false;
    for (int at = from; at < to; at = kinds[at] == LPAREN ? at + 1 : tokens.after(at)) {
      int kind = kinds[at];
      int before = kinds[at - 1];
      boolean afterOperand = at > from && (before == IDENTIFIER || Tokens.in(GROUP_END, before));
      if (kind == LBRACE && before != STRUCT && before != INTERFACE) {
        return false;
      }
      if (kind == LPAREN && afterOperand && before != RBRACKET && !sawFunc) {
        return false;
      }
      sawFunc |= kind == FUNC;
      sawType |= kind == TILDE || (Tokens.in(TYPE_LITERALS, kind) && !afterOperand);
    }
    return sawType;
  }
}

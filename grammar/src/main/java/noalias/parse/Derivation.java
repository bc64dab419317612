package noalias.parse;

/**
 * A parse tree without objects: the rules that the parser entered, in order, each with its range of
 * tokens. The parser writes it, and then the builders read it once from left to right.
 */
final class Derivation {
  /** The ints of an entry: the rule, its first token, and the token after its last. */
  private static final int ENTRY = 3;

  final Tokens tokens;
  private final byte[] kinds;
  private final IntList entries;

  /** While writing, the innermost unfinished entry, whose third int leads to the next one out. */
  private int unfinished = -1;

  private int entry;
  private int token;

  Derivation(Tokens tokens) {
    this.tokens = tokens;
    this.kinds = tokens.kinds;
    this.entries = tokens.entries;
    entries.clear();
  }

  void opened(int rule, int firstToken) {
    entries.add(rule, firstToken, unfinished);
    unfinished = entries.size() - ENTRY;
  }

  void closed(int nextToken) {
    int outer = entries.get(unfinished + 2);
    entries.set(unfinished + 2, nextToken);
    unfinished = outer;
  }

  /** The rule that starts here, or -1 if a token comes next. */
  int rule() {
    return entry < entries.size() && entries.get(entry + 1) == token ? entries.get(entry) : -1;
  }

  boolean atRule() {
    return rule() >= 0;
  }

  /** Steps into the rule that starts here, and gives its limit for {@link #within}. */
  int enter() {
    entry += ENTRY;
    return entries.get(entry - 1);
  }

  /** Whether more remains of the rule with this limit. */
  boolean within(int limit) {
    return token < limit;
  }

  int index() {
    return token;
  }

  int kind() {
    return kinds[token];
  }

  /** Steps over a token, and gives its index. */
  int take() {
    return token++;
  }

  /** Steps over the next token if it is of this kind and does not start an inner rule. */
  boolean accept(int kind) {
    if (kinds[token] != kind || atRule()) {
      return false;
    }
    token++;
    return true;
  }

  /** Like {@link #accept(int)}, for a token that could also follow the rule with this limit. */
  boolean accept(int kind, int limit) {
    return token < limit && accept(kind);
  }

  /** The offset at which the next token starts. */
  int start() {
    return tokens.starts[token];
  }

  /** The offset at which the last token taken ends. */
  int end() {
    return tokens.ends[token - 1];
  }

  /** Steps over a token, and gives the offset at which it ends. */
  int takeEnd() {
    return tokens.ends[token++];
  }
}

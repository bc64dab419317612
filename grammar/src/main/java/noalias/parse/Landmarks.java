package noalias.parse;

import static noalias.parse.GoGrammar.DEFER;
import static noalias.parse.GoGrammar.FOR;
import static noalias.parse.GoGrammar.GOTO;
import static noalias.parse.GoGrammar.MAP;

import noalias.syntax.TopLevel.Word;

/** Each {@link Word} of a text, as the scanner met them. */
final class Landmarks {
  static final int NONE = 0;

  /** A bit that no word has. */
  static final int ALIAS = Integer.MIN_VALUE;

  /** An offset and a {@link #bit} for each. */
  private final IntList words = new IntList();

  private int next;

  @SuppressWarnings("EnumOrdinal") // An EnumSet for each declaration would cost 32 bytes more.
  static int bit(Word word) {
    return 1 << word.ordinal();
  }

  /** Takes any result of {@link Words#kind}. */
  void note(int kind, int offset) {
    Word word =
        switch (kind) {
          case Words.APPEND -> Word.APPEND;
          case Words.MAKE -> Word.MAKE;
          case MAP -> Word.MAP;
          case FOR -> Word.FOR;
          case GOTO -> Word.GOTO;
          case DEFER -> Word.DEFER;
          default -> null;
        };
    if (word != null) {
      words.add(offset);
      words.add(bit(word));
    }
  }

  /** The bits of those before an offset that no earlier call has had. */
  int takeUntil(int end) {
    int seen = NONE;
    for (; next < words.size() && words.get(next) < end; next += 2) {
      int word = words.get(next + 1);
      seen |= word;
      if (word == bit(Word.DEFER) && (seen & bit(Word.FOR)) != 0) {
        seen |= bit(Word.DEFER_AFTER_FOR);
      }
    }
    return seen;
  }
}

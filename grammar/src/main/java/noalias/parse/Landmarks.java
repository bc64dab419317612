package noalias.parse;

import static noalias.parse.GoGrammar.DEFER;
import static noalias.parse.GoGrammar.FOR;
import static noalias.parse.GoGrammar.GOTO;

import noalias.syntax.TopLevel.SiteWords;

/** The words that make a site or may repeat one, as the scanner met them. */
final class Landmarks {
  private static final long KINDS = 1L << DEFER | 1L << FOR | 1L << GOTO;

  /** An offset and a kind for each. */
  private final IntList words = new IntList();

  private int next;

  /** Takes any result of {@link Words#kind}. */
  void note(int kind, int offset) {
    if (kind == Words.APPEND || Tokens.in(KINDS, kind)) {
      words.add(offset);
      words.add(kind);
    }
  }

  /** Sums up those before an offset that no earlier call has had. */
  SiteWords takeUntil(int end) {
    boolean append = false;
    boolean defer = false;
    boolean loop = false;
    boolean deferAfterLoop = false;
    boolean jump = false;
    for (; next < words.size() && words.get(next) < end; next += 2) {
      int kind = words.get(next + 1);
      append |= kind == Words.APPEND;
      defer |= kind == DEFER;
      loop |= kind == FOR;
      deferAfterLoop |= kind == DEFER && loop;
      jump |= kind == GOTO;
    }
    if (append || deferAfterLoop || (defer && jump)) {
      return SiteWords.ANY;
    }
    return defer ? SiteWords.UNREPEATED_DEFERS : SiteWords.NONE;
  }
}

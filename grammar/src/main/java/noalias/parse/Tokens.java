package noalias.parse;

import static noalias.parse.GoGrammar.LBRACE;
import static noalias.parse.GoGrammar.LBRACKET;
import static noalias.parse.GoGrammar.LPAREN;
import static noalias.parse.GoGrammar.RBRACE;
import static noalias.parse.GoGrammar.RBRACKET;
import static noalias.parse.GoGrammar.RPAREN;

import java.util.Arrays;
import noalias.source.SourceText;
import noalias.syntax.SyntaxException;
import org.jspecify.annotations.Nullable;

/**
 * The tokens of a stretch of source, as parallel arrays. Kinds are the grammar's constants, which
 * javac inlines, so that using them loads nothing of ANTLR.
 */
final class Tokens {
  static final int END = GoGrammar.EOF;
  static final long OPENERS = 1L << LPAREN | 1L << LBRACKET | 1L << LBRACE;
  static final long CLOSERS = 1L << RPAREN | 1L << RBRACKET | 1L << RBRACE;

  /** The room kept after the last token, so that looking ahead needs no check. */
  private static final int PADDING = 5;

  private static final int FIRST_CAPACITY = 1 << 13;
  private static final int LARGEST_REUSED = 1 << 18;
  private static final ThreadLocal<Tokens> SPARE = new ThreadLocal<>();

  final SourceText text;
  byte[] kinds;
  int[] starts;
  int[] ends;

  /** For a bracket, the index of its partner; for one never closed, the index of the end. */
  int[] partners;

  int count;

  /** Room for their {@link Derivation}, which is handed on with the arrays. */
  final IntList entries;

  final Landmarks landmarks = new Landmarks();

  /** The index of each {@code ...}. */
  final IntList ellipses = new IntList();

  /** The start and end of each {@code //go:} line, or of every comment if all were asked for. */
  final IntList comments = new IntList();

  /** What stopped the scanner. The last token is then {@code ILLEGAL}. */
  @Nullable SyntaxException error;

  Tokens(SourceText text) {
    this.text = text;
    Tokens spare = SPARE.get();
    SPARE.set(null);
    kinds = spare == null ? new byte[FIRST_CAPACITY] : spare.kinds;
    starts = spare == null ? new int[FIRST_CAPACITY] : spare.starts;
    ends = spare == null ? new int[FIRST_CAPACITY] : spare.ends;
    partners = spare == null ? new int[FIRST_CAPACITY] : spare.partners;
    entries = spare == null ? new IntList() : spare.entries;
  }

  /** Hands the arrays on to this thread's next scan. */
  void release() {
    if (kinds.length <= LARGEST_REUSED) {
      SPARE.set(this);
    }
  }

  /** Whether a set of kinds, one bit each, holds a kind. {@link #END} is the sign bit. */
  static boolean in(long set, int kind) {
    return (set >>> kind & 1) != 0;
  }

  /** The index after a token, or after the whole group if the token opens one. */
  int after(int index) {
    return in(OPENERS, kinds[index]) ? partners[index] + 1 : index + 1;
  }

  /** The index of the token that starts at an offset. */
  int indexAt(int offset) {
    return Arrays.binarySearch(starts, 0, count, offset);
  }

  String name(int index) {
    return Names.of(text.bytes(), starts[index], ends[index]);
  }

  /** Gives back {@code end}, where scanning goes on. */
  int add(int kind, int start, int end) {
    int index = count;
    if (index == kinds.length - PADDING) {
      grow(start);
    }
    count = index + 1;
    kinds[index] = (byte) kind;
    starts[index] = start;
    ends[index] = end;
    return end;
  }

  /** Fills the padding: an {@code ILLEGAL} token if there was an error, and then {@link #END}. */
  void finish(int offset) {
    Arrays.fill(kinds, count, count + PADDING, (byte) END);
    Arrays.fill(starts, count, count + PADDING, offset);
    Arrays.fill(ends, count, count + PADDING, offset);
    if (error != null) {
      kinds[count] = GoGrammar.ILLEGAL;
      starts[count] = error.offset();
      ends[count++] = error.offset();
    }
  }

  private void grow(int offset) {
    if (count == GoParser.MAX_TOKENS) {
      throw new SyntaxException(
          offset, "more than " + GoParser.MAX_TOKENS + " tokens in one file, which is the limit");
    }
    int capacity = Math.min(kinds.length * 2, GoParser.MAX_TOKENS + PADDING);
    kinds = Arrays.copyOf(kinds, capacity);
    starts = Arrays.copyOf(starts, capacity);
    ends = Arrays.copyOf(ends, capacity);
    partners = Arrays.copyOf(partners, capacity);
  }
}

package noalias.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A top-level declaration as the scanner alone sees it: enough to index it without parsing. */
public interface TopLevel extends Node {
  /** What the words of a declaration tell of its sites. */
  enum SiteWords {
    NONE,
    /** No {@code append}, no {@code goto}, and no {@code for} before a {@code defer}. */
    UNREPEATED_DEFERS,
    ANY
  }

  /** How much of a declaration has been asked for. */
  enum Depth {
    OUTLINE,
    SIGNATURE,
    WHOLE
  }

  Decl.Kind kind();

  /** Where a function's body starts; otherwise the end. */
  int bodyStart();

  /** In bytes. To go by it is to have read the whole. */
  int length();

  /** What was worked out so far does not hang on the rest of its text, but for word searches. */
  Depth depthRead();

  /** The names it declares, in order, blank ones included. */
  List<String> names();

  /** For a method, the name of the receiver's base type: {@code T} in {@code (t *T[E])}. */
  @Nullable String receiverType();

  SiteWords siteWords();

  /** Whether the identifier {@code append} or the keyword {@code defer} occurs in it. */
  default boolean mayHoldSites() {
    return siteWords() != SiteWords.NONE;
  }

  /** The {@code //go:} lines since the previous declaration, such as {@code go:noinline}. */
  List<String> directives();

  /** Parses on first use, and gives every thread the same tree. Throws {@link SyntaxException}. */
  Decl parse();
}

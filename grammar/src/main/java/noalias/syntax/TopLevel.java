package noalias.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A top-level declaration as the scanner alone sees it: enough to index it without parsing. */
public interface TopLevel extends Node {
  /** What the scanner takes note of, so that most declarations need not be parsed. */
  enum Word {
    APPEND,
    MAKE,
    MAP,
    FOR,
    GOTO,
    DEFER,
    /** A {@code defer} that comes later in the text than some {@code for}. */
    DEFER_AFTER_FOR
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

  /**
   * What was worked out so far about other declarations does not hang on the rest of its text, but
   * for word searches.
   */
  Depth depthRead();

  /** The names it declares, in order, blank ones included. */
  List<String> names();

  /** For a method, the name of the receiver's base type: {@code T} in {@code (t *T[E])}. */
  @Nullable String receiverType();

  /** Whether the word occurs in its code, outside comments and strings. */
  boolean has(Word word);

  /** Whether the identifier {@code append} or the keyword {@code defer} occurs in it. */
  default boolean mayHoldSites() {
    return has(Word.APPEND) || has(Word.DEFER);
  }

  /** Whether it declares types, and has an equals sign outside their braces. */
  boolean mayDeclareAlias();

  /** The {@code //go:} lines since the previous declaration, such as {@code go:noinline}. */
  List<String> directives();

  /** Parses on first use, and gives every thread the same tree. Throws {@link SyntaxException}. */
  Decl parse();
}

package noalias.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A top-level declaration as the scanner alone sees it: enough to index it without parsing. */
public interface TopLevel extends Node {
  Decl.Kind kind();

  /** The names it declares, in order, blank ones included. */
  List<String> names();

  /** For a method, the name of the receiver's base type: {@code T} in {@code (t *T[E])}. */
  @Nullable String receiverType();

  /** Whether the identifier {@code append} or the keyword {@code defer} occurs in it. */
  boolean mayHoldSites();

  /** The {@code //go:} lines since the previous declaration, such as {@code go:noinline}. */
  List<String> directives();

  /** Parses on first use, and gives every thread the same tree. Throws {@link SyntaxException}. */
  Decl parse();
}

package noalias.parse;

import noalias.syntax.SyntaxException;
import org.jspecify.annotations.Nullable;

/**
 * The generated parser's superclass, in place of ANTLR's. It makes no token objects and no parse
 * tree, and stops at the first error. {@code LeanJava.stg} has the code that calls it.
 */
abstract class LeanParser {
  private final Tokens tokens;
  private final byte[] kinds;
  private final Lookahead lookahead;
  private final @Nullable Derivation derivation;
  private int index;

  /** Of the current token. */
  int kind;

  /** Without a derivation to write, it only checks. */
  LeanParser(Tokens tokens, @Nullable Derivation derivation) {
    NestingLimit.check(tokens);
    this.tokens = tokens;
    this.kinds = tokens.kinds;
    this.lookahead = new Lookahead(tokens);
    this.derivation = derivation;
    this.kind = kinds[0];
  }

  /** Throws {@link SyntaxException} unless the tokens are a whole Go file. */
  static void checkFile(Tokens tokens) {
    new GoGrammar(tokens, null).sourceFile();
    Variadics.check(tokens);
  }

  /** Parses all the tokens as a function, a declaration, a block or a literal's value. */
  static Derivation derive(Tokens tokens, int rule) {
    Derivation derivation = new Derivation(tokens);
    GoGrammar grammar = new GoGrammar(tokens, derivation);
    switch (rule) {
      case GoGrammar.RULE_function -> grammar.function();
      case GoGrammar.RULE_declaration -> grammar.declaration();
      case GoGrammar.RULE_block -> grammar.block();
      default -> grammar.literalValue();
    }
    LeanParser parser = grammar;
    if (parser.kind != GoGrammar.SEMICOLON) {
      throw Errors.unexpected(tokens, parser.index, Expectations.AFTER_DECLARATION);
    }
    Variadics.check(tokens);
    return derivation;
  }

  final void enter(int rule) {
    if (derivation != null) {
      derivation.opened(rule, index);
    }
  }

  final void exit() {
    if (derivation != null) {
      derivation.closed(index);
    }
  }

  /** {@code state} is the grammar's, and tells what was expected if the token is another. */
  final void match(int wanted, int state) {
    if (kind != wanted) {
      throw mismatch(state);
    }
    kind = kinds[++index];
  }

  final void matchAny(long wanted, int state) {
    if (!Tokens.in(wanted, kind)) {
      throw mismatch(state);
    }
    kind = kinds[++index];
  }

  /** The alternative to take, from 1. */
  final int predict(int decision) {
    return Predictor.predict(decision, kind, lookahead, index);
  }

  final SyntaxException mismatch(int state) {
    return Errors.unexpected(tokens, index, Expectations.at(state, tokens, index));
  }
}

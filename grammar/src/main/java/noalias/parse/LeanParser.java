package noalias.parse;

import noalias.syntax.SyntaxException;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;
import org.jspecify.annotations.Nullable;

/**
 * The generated parser's superclass. It makes no token objects and no parse tree, and stops at the
 * first error.
 *
 * <p>Generated code reaches its input and error strategy several times for each token. The two
 * fields here hide ANTLR's with final classes, so that even the quick JIT compiler inlines those
 * calls.
 */
@SuppressWarnings("HidingField")
abstract class LeanParser extends Parser {
  final TokenCursor _input;
  final Bail _errHandler = new Bail();
  private final Predictor predictor;
  private @Nullable Derivation derivation;

  LeanParser(TokenStream input) {
    super(input);
    _input = (TokenCursor) input.getTokenSource();
    predictor = new Predictor(_input);
  }

  /** Throws {@link SyntaxException} unless the tokens are a whole Go file. */
  static void checkFile(Tokens tokens) {
    over(tokens).sourceFile();
    Variadics.check(tokens);
  }

  /** Parses all the tokens as a function, a declaration, a block or a literal's value. */
  static Derivation derive(Tokens tokens, int rule) {
    GoGrammar grammar = over(tokens);
    LeanParser parser = grammar;
    Derivation derivation = new Derivation(tokens);
    parser.derivation = derivation;
    switch (rule) {
      case GoGrammar.RULE_function -> grammar.function();
      case GoGrammar.RULE_declaration -> grammar.declaration();
      case GoGrammar.RULE_block -> grammar.block();
      default -> grammar.literalValue();
    }
    TokenCursor input = parser._input;
    if (input.kind != GoGrammar.SEMICOLON) {
      throw Errors.unexpected(tokens, input.index, Expectations.AFTER_DECLARATION);
    }
    Variadics.check(tokens);
    return derivation;
  }

  private static GoGrammar over(Tokens tokens) {
    NestingLimit.check(tokens);
    return new GoGrammar(new CommonTokenStream(new TokenCursor(tokens)));
  }

  @Override
  public final Predictor getInterpreter() {
    return predictor;
  }

  @Override
  public final Token getCurrentToken() {
    return _input.current();
  }

  @Override
  public final @Nullable Token match(int kind) {
    if (_input.kind != kind) {
      throw mismatch();
    }
    _input.advance();
    return null;
  }

  @Override
  public final @Nullable Token consume() {
    _input.advance();
    return null;
  }

  @Override
  public final void enterRule(ParserRuleContext context, int state, int rule) {
    if (derivation != null) {
      derivation.opened(rule, _input.index);
    }
  }

  @Override
  public final void enterOuterAlt(ParserRuleContext context, int alternative) {}

  @Override
  public final void exitRule() {
    if (derivation != null) {
      derivation.closed(_input.index);
    }
  }

  private SyntaxException mismatch() {
    String expected = Expectations.at(getState(), _input.tokens, _input.index);
    return Errors.unexpected(_input.tokens, _input.index, expected);
  }

  /** The calls that generated code makes on its error strategy. */
  @SuppressWarnings("DoNotCallSuggester")
  static final class Bail {
    void sync(LeanParser parser) {}

    void reportMatch(LeanParser parser) {}

    void recoverInline(LeanParser parser) {
      throw parser.mismatch();
    }

    void reportError(LeanParser parser, RecognitionException cause) {
      throw parser.mismatch();
    }

    void recover(LeanParser parser, RecognitionException cause) {}
  }
}

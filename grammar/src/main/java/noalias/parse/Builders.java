package noalias.parse;

import noalias.source.SourceText;

/** The builders of one tree, through which they reach one another. */
final class Builders {
  private final Derivation in;
  private final ExpressionBuilder expressions;
  private final TypeBuilder types;
  private final StatementBuilder statements;
  private final ControlBuilder control;
  private final DeclarationBuilder declarations;

  /** Parses a stretch of source as one rule, ready for that rule's builder. */
  Builders(SourceText text, int start, int end, int rule, Scanner.Mode mode) {
    in = LeanParser.derive(Scanner.scan(text, start, end, mode), rule);
    expressions = new ExpressionBuilder(in, this, mode == Scanner.Mode.WITHOUT_TABLES);
    types = new TypeBuilder(in, this);
    statements = new StatementBuilder(in, this);
    control = new ControlBuilder(in, this);
    declarations = new DeclarationBuilder(in, this);
  }

  /** Gives back the result, and frees the tokens that it was built from. */
  <T> T finish(T built) {
    in.tokens.release();
    return built;
  }

  ExpressionBuilder expressions() {
    return expressions;
  }

  TypeBuilder types() {
    return types;
  }

  StatementBuilder statements() {
    return statements;
  }

  ControlBuilder control() {
    return control;
  }

  DeclarationBuilder declarations() {
    return declarations;
  }
}

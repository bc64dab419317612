package noalias.parse;

import noalias.source.SourceText;
import noalias.syntax.Stmt;

/** The body of a top-level function. */
final class LazyBody extends Lazy<Stmt.Block> {
  private final SourceText text;
  private final int start;
  private final int end;

  LazyBody(SourceText text, int start, int end) {
    this.text = text;
    this.start = start;
    this.end = end;
  }

  @Override
  Stmt.Block build() {
    Builders builders =
        new Builders(text, start, end, GoGrammar.RULE_block, Scanner.Mode.EVERYTHING);
    return builders.finish(builders.statements().block());
  }
}

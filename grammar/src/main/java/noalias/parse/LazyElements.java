package noalias.parse;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import noalias.source.SourceText;
import noalias.syntax.Expr;

/** The elements of a long top-level literal, of which often only the type is needed. */
final class LazyElements extends AbstractList<Expr> implements RandomAccess {
  private final LazyTree<List<Expr>> elements;

  LazyElements(SourceText text, int start, int end) {
    elements =
        new LazyTree<>() {
          @Override
          List<Expr> build() {
            Builders builders =
                new Builders(
                    text, start, end, GoGrammar.RULE_literalValue, Scanner.Mode.EVERYTHING);
            return builders.finish(builders.expressions().composite(null).elements());
          }
        };
  }

  @Override
  public Expr get(int index) {
    return elements.get().get(index);
  }

  @Override
  public int size() {
    return elements.get().size();
  }
}

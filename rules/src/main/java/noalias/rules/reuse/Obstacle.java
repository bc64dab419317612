package noalias.rules.reuse;

import noalias.query.DeclarationIndex;
import noalias.query.Place;
import noalias.source.SourceText;
import noalias.syntax.Expr;
import noalias.syntax.Node;

/** The first piece of code that is none of the shapes that are known to be safe. */
@SuppressWarnings("serial")
final class Obstacle extends Exception {
  private final transient Place place;
  private final boolean certain;

  private Obstacle(DeclarationIndex code, Node node, String predicate, boolean certain) {
    super(predicate, null, false, false);
    this.place = new Place(code, node);
    this.certain = certain;
  }

  /** The memory is seen to have another holder, so that reuse would be bad advice. */
  static Obstacle kept(DeclarationIndex code, Node node) {
    return new Obstacle(code, node, "keeps it", true);
  }

  /**
   * A reader may know better.
   *
   * @param predicate what the line does, such as "reads its capacity"
   */
  static Obstacle doubt(DeclarationIndex code, Node node, String predicate) {
    return new Obstacle(code, node, predicate, false);
  }

  /** The same as the caller sees it, which knows only its own call. */
  Obstacle at(DeclarationIndex code, Expr.Call call) {
    return certain ? kept(code, call) : doubt(code, call, "passes it to code that may keep it");
  }

  boolean isCertain() {
    return certain;
  }

  /** "line 12 reads its capacity" */
  String clause(SourceText from) {
    return place.position(from) + " " + getMessage();
  }
}

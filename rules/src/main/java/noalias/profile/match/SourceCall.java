package noalias.profile.match;

import noalias.syntax.Expr;

/** A call in a declaration. */
public record SourceCall(SourceDeclaration body, Expr.Call call) {
  /** Where it is reported: at the word {@code append}, or at the name of what it calls. */
  public int start() {
    return call.function().unparen().start();
  }

  public int end() {
    return call.function().unparen().end();
  }

  // A record would compare the whole tree of the call.
  @Override
  public boolean equals(Object other) {
    return other instanceof SourceCall place
        && body == place.body
        && call.leftParen() == place.call.leftParen();
  }

  @Override
  public int hashCode() {
    return call.leftParen();
  }
}

package noalias.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A declaration other than an import. */
public sealed interface Decl extends Node {
  enum Kind {
    CONST,
    VAR,
    TYPE,
    FUNC
  }

  /** A {@code const}, {@code var} or {@code type} declaration, with or without parentheses. */
  record Group(int start, int end, Kind kind, List<Spec> specs) implements Decl {}

  /** A function's body, which may be parsed only now. */
  interface Body {
    Stmt.Block get();

    /** The same, for a reader that shares nothing of what it learns with other declarations. */
    default Stmt.Block getPrivately() {
      return get();
    }

    /** Undoes one {@link #get}, by a caller that keeps no part of the tree. This saves memory. */
    default void release() {}
  }

  /**
   * A function or method.
   *
   * @param lazyBody parses the body when it is asked for; absent if there is no body
   */
  record Func(
      int start,
      int end,
      @Nullable Field receiver,
      Expr.Name name,
      List<Field> typeParameters,
      Expr.FuncType type,
      @Nullable Body lazyBody)
      implements Decl {
    /**
     * The body: the same tree for as long as anyone holds the block. Throws {@link SyntaxException}
     * if it does not parse.
     */
    public Stmt.@Nullable Block body() {
      return lazyBody == null ? null : lazyBody.get();
    }

    /** The same function, holding on to its body for those who point into that tree. */
    public Func pinned() {
      return with(body());
    }

    /** The same for its own check, which does not count towards {@link TopLevel#depthRead}. */
    public Func pinnedPrivately() {
      return with(lazyBody == null ? null : lazyBody.getPrivately());
    }

    private Func with(Stmt.@Nullable Block body) {
      return new Func(
          start, end, receiver, name, typeParameters, type, body == null ? null : () -> body);
    }

    /** {@link Body#release} after one call of {@link #body} or {@link #pinned}. */
    public void releaseBody() {
      if (lazyBody != null) {
        lazyBody.release();
      }
    }
  }

  /** One line of a group. */
  sealed interface Spec extends Node {}

  record ValueSpec(
      int start, int end, List<Expr.Name> names, @Nullable Expr type, List<Expr> values)
      implements Spec {}

  record TypeSpec(
      int start, int end, Expr.Name name, List<Field> typeParameters, boolean alias, Expr type)
      implements Spec {}
}

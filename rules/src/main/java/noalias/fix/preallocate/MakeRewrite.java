package noalias.fix.preallocate;

import java.util.List;
import noalias.fix.rewrite.AttachedComments;
import noalias.fix.rewrite.Rewrite;
import noalias.fix.rewrite.Spacing;
import noalias.query.AppendedSlice;
import noalias.query.Comments;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.Purity;
import noalias.query.Write;
import noalias.query.length.FinalLength;
import noalias.resolve.Builtin;
import noalias.resolve.Symbol;
import noalias.site.facts.Local;
import noalias.syntax.Expr;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.types.Type;

/** Turns the statement that starts a slice into a {@code make} of its final capacity. */
final class MakeRewrite {
  private final AppendedSlice growth;
  private final DeclarationIndex code;
  private final FinalLength length;
  private final Write start;

  private final Stmt home;

  MakeRewrite(AppendedSlice growth, FinalLength length, Write start) {
    this.growth = growth;
    this.code = growth.code();
    this.length = length;
    this.start = start;

    this.home = length.appendRegion().home();
  }

  /** Where it stands if the count is known there, and otherwise right above the first append. */
  boolean replace(Rewrite rewrite) {
    Stmt statement = start.statement();
    Expr type = growth.isBorrowed() ? start.spelledType() : growth.type();
    if (statement == null
        || type == null
        || !Nodes.declaresOne(statement)
        || !Nodes.same(code.parent(statement), code.parent(home))
        || isSeenBefore(statement)) {
      return false;
    }
    boolean stays = CountPlace.isKnownAt(code, length, statement, start.make() != null);
    if (!stays && !start.isEmpty() && !length.staysAtLoop() && !canMove(rewrite, statement, type)) {
      // Elements that can neither wait nor be made twice leave no other way.
      stays = CountPlace.isInScopeAt(code, length, statement);
      rewrite.risk(
          "the count would be read before line "
              + code.text().line(statement.start())
              + " has run");
    }
    CapacityStatement room = new CapacityStatement(code, rewrite, length, stays ? statement : home);
    String size =
        (stays || canMove(rewrite, statement, type)) && room.prepare()
            ? room.untested(false)
            : null;
    if (size == null || !respell(rewrite, statement, type, size, stays ? statement : home)) {
      return false;
    }
    if (!stays) {
      CountPlace.move(rewrite, statement, growth.variable().name(), home);
    }
    return true;
  }

  /** A literal's elements may be set before the loop, but an empty slice is only seen as it was. */
  private boolean isSeenBefore(Stmt statement) {
    return (start.isEmpty()
            && !growth.variable().occurrencesBetween(statement.end(), home.start()).isEmpty())
        || (growth.isResult() && !between(statement).isEmpty());
  }

  private List<Stmt> between(Stmt statement) {
    return Spans.between(Nodes.statements(code.parent(home)), statement.end(), home.start());
  }

  private boolean canMove(Rewrite rewrite, Stmt statement, Expr type) {
    return !growth.isBorrowed()
        && CountPlace.mayMove(code, rewrite, statement, growth.variable().name(), home)
        && growth.variable().occurrencesBetween(statement.end(), home.start()).isEmpty()
        && Purity.mayWait(code, type, start.value(), statement, home);
  }

  private boolean respell(Rewrite rewrite, Stmt statement, Expr type, String size, Stmt place) {
    Expr value = start.value();
    Expr.Call make = start.make();
    String name = growth.variable().name();
    String opening = rewrite.words().builtin(Builtin.MAKE, place) + "(";
    if (make != null) {
      return rewrite.comments().isPlain(make) && resize(rewrite, make, size);
    } else if (value instanceof Expr.Composite literal && !literal.elements().isEmpty()) {
      return !growth.isBorrowed() && unpack(rewrite, statement, literal, opening, size);
    } else if (value != null && growth.isBorrowed()) {
      rewrite.replace(value, opening + code.source(type) + ", 0, " + size + ")");
      return rewrite.comments().isPlain(value);
    } else if (!rewrite.comments().isPlain(statement)
        || !rewrite.comments().isPlain(type)
        || (value != null && Purity.mayHoldLastUse(code, value, type))) {
      return false;
    }
    boolean declares = Nodes.same(start.target(), growth.variable().declaration());
    rewrite.replace(
        statement,
        name + (declares ? " := " : " = ") + opening + code.source(type) + ", 0, " + size + ")");
    return Purity.meansTheSameAt(code, type, statement.start());
  }

  private boolean resize(Rewrite rewrite, Expr.Call make, String size) {
    if (!length.startCannotPanic()) {
      rewrite.risk(
          "the `make` on line " + code.text().line(make.start()) + " may panic now, and would not");
    }
    List<Expr> sizes = make.arguments().subList(1, make.arguments().size());
    rewrite.replace(sizes.get(0).end(), Nodes.last(sizes).end(), ", " + size);
    for (Expr old : sizes) {
      if (!Purity.isRepeatable(code, old)) {
        return false;
      }
    }
    // The old capacity must not hold the last use of something.
    for (Expr.Name name : sizes.size() == 2 ? code.namesIn(sizes.get(1)) : List.<Expr.Name>of()) {
      Local local = code.local(name);
      boolean lastUse =
          code.facts().symbolOf(name) instanceof Symbol.Imported
              || (local != null
                  && !local.isParameter()
                  && local.occurrences().size() - local.changes().size() < 2);
      if (lastUse && !size.contains(name.name())) {
        return false;
      }
    }
    return true;
  }

  /** {@code s := []T{a, b}} becomes a {@code make} and {@code s = append(s, a, b)}. */
  private boolean unpack(
      Rewrite rewrite, Stmt statement, Expr.Composite literal, String opening, String size) {
    String name = growth.variable().name();
    Expr written = literal.type();
    if (!(written instanceof Expr.SliceType slice)
        || literal.end() != statement.end()
        || !rewrite.comments().isPlain(written)
        || AttachedComments.isDirective(rewrite.comments().around(statement))
        || !Spans.between(code.names(name), literal.start(), literal.end()).isEmpty()) {
      return false;
    }
    for (Expr element : literal.elements()) {
      if (element instanceof Expr.Composite inner && inner.type() == null) {
        // Only a literal lets its elements leave out their type, and their "&".
        String elementType = code.source(slice.element());
        boolean pointer = slice.element() instanceof Expr.Unary;
        if (!pointer && code.facts().structureOf(slice.element()) instanceof Type.Pointer) {
          return false;
        }
        rewrite.replace(
            inner, (pointer ? "&" + elementType.substring(1) : elementType) + code.source(inner));
      } else if (rewrite.comments().isPlain(element)) {
        rewrite.replace(element, Spacing.ofArgument(code.source(element)));
      } else if (!(element instanceof Expr.Composite)
          && !Nodes.all(Expr.Binary.class, element).isEmpty()) {
        return false;
      }
    }
    Expr first = literal.elements().get(0);
    boolean sameLine = code.text().line(written.end()) == code.text().line(first.start());
    int brace = Comments.skipSpaces(code.text(), written.end());
    String append =
        name + " = " + rewrite.words().builtin(Builtin.APPEND, statement) + "(" + name + ",";
    rewrite.replace(
        literal.start(),
        brace + 1,
        opening
            + code.source(written)
            + ", 0, "
            + size
            + ")"
            + rewrite.lineBreak(statement)
            + append
            + (sameLine ? " " : ""));
    rewrite.replace(literal.end() - 1, literal.end(), ")");
    return true;
  }
}

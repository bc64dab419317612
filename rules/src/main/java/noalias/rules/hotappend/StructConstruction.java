package noalias.rules.hotappend;

import java.util.ArrayList;
import java.util.List;
import noalias.load.header.NamingRules;
import noalias.profile.match.SourceCall;
import noalias.profile.match.SourceDeclaration;
import noalias.profile.match.SourceIndex;
import noalias.profile.pprof.Sample;
import noalias.query.ArraySizes;
import noalias.query.Nodes;
import noalias.query.flow.SliceHolder;
import noalias.resolve.Builtin;
import noalias.resolve.Mentions;
import noalias.site.facts.Facts;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Stmt;
import noalias.syntax.SyntaxException;
import noalias.types.LimitException;
import noalias.types.MemberLookup;
import noalias.types.Named;
import noalias.types.Pointers;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * The one place in a package that makes the struct whose field a slice is.
 *
 * @param node a literal, a call of new, or the declaration of a variable
 */
record StructConstruction(SourceDeclaration body, Node node, Named type) {
  /** Null if there is none, or more than one. Tests do not count. */
  static @Nullable StructConstruction of(
      SliceHolder holder, SourceDeclaration grower, SourceIndex sourceIndex) {
    if (!(holder instanceof SliceHolder.StructField field)) {
      return null;
    }
    List<StructConstruction> makers = new ArrayList<>();
    String name = field.type().name();
    for (Mentions.Mention mention : Mentions.of(name, grower.file().owner())) {
      String source =
          mention.file().text().slice(mention.outline().start(), mention.outline().end());
      // Most mentions are a receiver's or a parameter's, whose functions need not be resolved.
      boolean may =
          mention.outline().kind() == Decl.Kind.VAR
              || source.indexOf(name, source.indexOf('{')) > 0;
      try {
        if (may && !NamingRules.isTest(mention.file().text().path().toString())) {
          collect(sourceIndex.bodyOf(mention.file(), mention.outline()), field, makers);
        }
      } catch (SyntaxException | LimitException unreadable) {
        return null;
      }
      if (makers.size() > 1) {
        return null;
      }
    }
    return makers.isEmpty() ? null : makers.get(0);
  }

  private static void collect(
      SourceDeclaration body, SliceHolder.StructField field, List<StructConstruction> makers) {
    Facts facts = body.facts();
    for (Node node : Nodes.all(Node.class, body.code().root())) {
      Type made =
          node instanceof Expr value
                  && (value instanceof Expr.Composite
                      || (value instanceof Expr.Call && facts.calls(value, Builtin.NEW)))
              ? MemberLookup.pointee(facts.typeOf(value))
              : node instanceof Decl.ValueSpec spec
                      && spec.values().isEmpty()
                      && spec.type() != null
                  ? facts.typeOf(spec.type())
                  : null;
      if (made instanceof Named named && named.declaration().equals(field.type())) {
        makers.add(new StructConstruction(body, node, named));
      }
    }
  }

  /** Whether a call is made in the block that makes the struct, and so for each one. */
  boolean isFollowedBy(SourceCall place) {
    Stmt made = body.code().listed(node);
    Stmt next = place.body() == body ? body.code().listed(place.call()) : null;
    return made != null
        && next != null
        && Nodes.same(body.code().parent(made), body.code().parent(next));
  }

  /** What the profiles show it making; nothing if those stay on the stack. */
  List<Sample> made(HotSlice hotSlice) {
    long size = body.facts().sizeOf(type);
    long bytes = size <= 0 ? 0 : new ArraySizes(size, !Pointers.of(type).none()).bytesOf(1);
    List<Sample> made = hotSlice.samplesAt(body, node);
    // The size of a generic type hangs on its arguments.
    made.removeIf(sample -> sample.size() != bytes && size >= 0);
    return made;
  }
}

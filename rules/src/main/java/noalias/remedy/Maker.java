package noalias.remedy;

import java.util.ArrayList;
import java.util.List;
import noalias.facts.Facts;
import noalias.inspect.Nodes;
import noalias.join.Body;
import noalias.join.CallPlace;
import noalias.join.Codebase;
import noalias.join.Holder;
import noalias.ladder.ArraySizes;
import noalias.load.header.NamingRules;
import noalias.profile.Sample;
import noalias.resolve.Builtin;
import noalias.resolve.Mentions;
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
record Maker(Body body, Node node, Named type) {
  /** Null if there is none, or more than one. Tests do not count. */
  static @Nullable Maker of(Holder holder, Body grower, Codebase codebase) {
    if (!(holder instanceof Holder.StructField field)) {
      return null;
    }
    List<Maker> makers = new ArrayList<>();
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
          collect(codebase.bodyOf(mention.file(), mention.outline()), field, makers);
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

  private static void collect(Body body, Holder.StructField field, List<Maker> makers) {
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
        makers.add(new Maker(body, node, named));
      }
    }
  }

  /** Whether a call is made in the block that makes the struct, and so for each one. */
  boolean isFollowedBy(CallPlace place) {
    Stmt made = body.code().listed(node);
    Stmt next = place.body() == body ? body.code().listed(place.call()) : null;
    return made != null
        && next != null
        && Nodes.same(body.code().parent(made), body.code().parent(next));
  }

  /** What the profiles show it making; nothing if those stay on the stack. */
  List<Sample> made(Patient patient) {
    long size = body.facts().sizeOf(type);
    long bytes = size <= 0 ? 0 : new ArraySizes(size, !Pointers.of(type).none()).bytesOf(1);
    List<Sample> made = patient.samplesAt(body, node);
    // The size of a generic type hangs on its arguments.
    made.removeIf(sample -> sample.size() != bytes && size >= 0);
    return made;
  }
}

package noalias.query.length;

import java.util.List;
import noalias.query.DeclarationIndex;
import noalias.query.FilledMap;
import noalias.query.Nodes;
import noalias.query.PathMentions;
import noalias.query.Write;
import noalias.resolve.Builtin;
import noalias.site.facts.Local;
import noalias.syntax.Expr;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.types.Basic;
import noalias.types.Identity;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** Whether the keys that a loop stores differ from each other. */
final class MapKeys {
  private MapKeys() {}

  /** They do if they are another map's keys, or the index or counter of their one loop. */
  static boolean areDistinct(FilledMap filled, List<Expr> stores) {
    DeclarationIndex code = filled.code();
    Stmt loop = code.loop(stores.get(0));
    if (stores.get(0) instanceof Expr.Call) {
      return stores.size() == 1 && (loop == null || loop.start() < filled.made().start());
    }
    Local key = loop == null ? null : keyOf(code, loop);
    return loop != null
        && key != null
        && !key.isShared()
        && Nodes.same(Nodes.unlabeled(filled.statementsOf(stores).get(0)), loop)
        && stores.stream()
            .allMatch(
                store ->
                    store instanceof Expr.Index element
                        && Nodes.same(code.loop(store), loop)
                        && key.equals(code.local(unconverted(code, element.indices().get(0)))));
  }

  /** The variable that has another value in each iteration. */
  private static @Nullable Local keyOf(DeclarationIndex code, Stmt loop) {
    if (loop instanceof Stmt.Range range) {
      Local key = range.targets().isEmpty() ? null : code.local(range.targets().get(0));
      boolean isText = code.facts().structureOf(range.operand()) == Basic.STRING;
      return key == null || isText || key.isChangedBetween(range.body().start(), range.end())
          ? null
          : key;
    }
    // A loop with a known count steps only its counter, and the body leaves that alone.
    Local counter =
        ((Stmt.For) loop).post() instanceof Stmt.Update step ? code.local(step.target()) : null;
    return counter != null && TripCount.of(code, loop) != null ? counter : null;
  }

  /** A conversion that only renames the type keeps values apart. */
  private static Expr unconverted(DeclarationIndex code, Expr key) {
    return key.unparen() instanceof Expr.Call call
            && code.facts().isType(call.function())
            && call.arguments().size() == 1
            && Identity.identical(
                code.facts().typeOf(call).underlying(),
                code.facts().typeOf(call.arguments().get(0)).underlying())
        ? call.arguments().get(0)
        : key;
  }

  /** A map that counts or groups has far fewer keys than its input, and so has one of few keys. */
  static boolean areMeantToRepeat(FilledMap filled, List<Expr> stores) {
    DeclarationIndex code = filled.code();
    Type key = code.facts().typeOf(filled.map()).mapKey();
    if (key.structure() instanceof Basic && code.facts().sizeOf(key) == 1) {
      return true;
    }
    for (Expr store : stores) {
      if (store instanceof Expr.Index element
          && (code.facts().constantOf(element.indices().get(0)) != null
              || (accumulates(filled, element) && !areDistinct(filled, List.of(store))))) {
        return true;
      }
    }
    return false;
  }

  private static boolean accumulates(FilledMap filled, Expr.Index element) {
    DeclarationIndex code = filled.code();
    Expr value = Write.valueOf(code, element);
    if (value == null) {
      return code.user(element) instanceof Stmt.Update;
    }
    return code.facts().calls(value, Builtin.APPEND)
        && !Spans.between(PathMentions.of(code, filled.map()), value.start(), value.end())
            .isEmpty();
  }
}

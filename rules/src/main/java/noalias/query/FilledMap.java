package noalias.query;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import noalias.resolve.Builtin;
import noalias.site.facts.Role;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Operator;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * A map that is made empty and without a size hint, and then filled in the same block.
 *
 * @param map as its first store names it
 * @param made the call or the literal that makes it
 * @param statement the one that makes it, or the {@code if} that does so where it is nil
 * @param stores its assigned elements and the calls of {@code maps.Copy} into it, in source order
 */
public record FilledMap(
    DeclarationIndex code, Expr map, Expr made, Stmt statement, List<Expr> stores) {

  /** Those of a declaration, in source order. */
  public static List<FilledMap> in(DeclarationIndex code) {
    List<FilledMap> found = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (Expr filled : code.shapes().filledMaps()) {
      if (code.facts().structureOf(filled) instanceof Type.MapOf
          && seen.add(code.identity(filled))) {
        follow(code, filled, found);
      }
    }
    found.sort(Comparator.comparingInt(each -> each.made.start()));
    return found;
  }

  /** Each assignment to the variable starts another map. */
  private static void follow(DeclarationIndex code, Expr map, List<FilledMap> found) {
    Expr made = PathMentions.valueInLiteral(code, map);
    List<Expr> stores = new ArrayList<>();
    for (Expr mention : PathMentions.of(code, map)) {
      Expr value = Write.valueOf(code, mention);
      Expr store = storeInto(code, mention);
      if (value != null || code.facts().roleOf(mention) == Role.ASSIGNED) {
        add(code, made, stores, found);
        made = value;
        stores = new ArrayList<>();
      } else if (store != null) {
        stores.add(store);
      }
    }
    add(code, made, stores, found);
  }

  private static @Nullable Expr storeInto(DeclarationIndex code, Expr map) {
    Node user = code.user(map);
    if (user instanceof Expr.Index element && Nodes.same(element.operand().unparen(), map)) {
      return code.facts().roleOf(element) == Role.ASSIGNED ? element : null;
    } else if (user instanceof Expr.Call call && SiteShapes.mayCopyInto(call, map)) {
      Callee callee = Callee.of(code.facts(), call);
      return callee != null && callee.qualifiedName().equals("maps.Copy") ? call : null;
    }
    return null;
  }

  private static void add(
      DeclarationIndex code, @Nullable Expr made, List<Expr> stores, List<FilledMap> found) {
    Stmt making = made == null || !isEmpty(code, made) ? null : code.listed(made);
    if (made == null || !(making instanceof Stmt.Assign || making instanceof Stmt.Declaration)) {
      return;
    }
    Stmt statement = withNilTest(code, making);
    Node block = Objects.requireNonNull(code.parent(statement));
    List<Expr> own =
        Spans.between(stores, statement.end(), block.end()).stream()
            .filter(store -> Nodes.same(code.function(store), code.function(made)))
            .toList();
    if (!own.isEmpty()) {
      Expr first = own.get(0);
      Expr map =
          first instanceof Expr.Index element
              ? element.operand()
              : ((Expr.Call) first).arguments().get(0);
      found.add(new FilledMap(code, map.unparen(), made, statement, own));
    }
  }

  private static boolean isEmpty(DeclarationIndex code, Expr made) {
    return made instanceof Expr.Composite literal
        ? literal.elements().isEmpty() && literal.type() != null && !hasComment(code, literal)
        : made instanceof Expr.Call call
            && code.facts().calls(call, Builtin.MAKE)
            && (call.arguments().size() == 1
                || (call.arguments().get(1) instanceof Expr.Literal hint
                    && BigInteger.ZERO.equals(code.facts().integerOf(hint))));
  }

  /** The {@code if} around the statement where that is all of {@code if m == nil { m = ... }}. */
  private static Stmt withNilTest(DeclarationIndex code, Stmt statement) {
    return statement instanceof Stmt.Assign assign
            && code.parent(statement) instanceof Stmt.Block then
            && then.statements().size() == 1
            && code.parent(then) instanceof Stmt.If test
            && Nodes.same(code.listed(test), test)
            && test.init() == null
            && test.otherwise() == null
            && test.condition() instanceof Expr.Binary comparison
            && comparison.operator() == Operator.EQL
            && code.facts().isNil(comparison.right())
            && code.identity(comparison.left()).equals(code.identity(assign.targets().get(0)))
        ? test
        : statement;
  }

  private static boolean hasComment(DeclarationIndex code, Expr literal) {
    return !Spans.between(code.comments(), literal.start(), literal.end()).isEmpty();
  }

  /** The map's type as it is written. */
  public Expr type() {
    Expr written = made instanceof Expr.Composite literal ? literal.type() : null;
    return written != null ? written : ((Expr.Call) made).arguments().get(0);
  }

  /** Whether a store may add many entries. */
  public boolean repeats(Expr store) {
    return store instanceof Expr.Call
        || AppendedSlice.outermostLoop(code, store, made.start()) != null;
  }

  /**
   * The statements of its block, from the one with the first of some stores to that of the last.
   */
  public List<Stmt> statementsOf(List<Expr> some) {
    List<Stmt> all = Nodes.statements(code.parent(statement));
    return all.subList(
        Spans.indexAt(all, some.get(0).start()), Spans.indexAt(all, Nodes.last(some).start()) + 1);
  }
}

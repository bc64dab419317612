package noalias.query.length;

import java.util.List;
import noalias.query.FilledMap;
import noalias.query.FreshField;
import noalias.query.Nodes;
import noalias.query.PathMentions;
import noalias.query.ReadOnlyCalls;
import noalias.resolve.Builtin;
import noalias.site.facts.Local;
import noalias.site.facts.Role;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** The number of entries that a map reaches, or at most can. */
public final class MapSize extends FinalSize {
  private final FilledMap filled;
  private final int end;

  private MapSize(FilledMap filled, List<Expr> stores, boolean isBound) {
    super(
        new Additions(filled.code(), filled.map(), filled.statementsOf(stores), stores, true),
        Count.ZERO,
        entryBytes(filled),
        isBound);
    this.filled = filled;
    this.end = Nodes.last(filled.statementsOf(stores)).end();
  }

  /**
   * Where one loop fills it with distinct keys. Single stores before or after that are left out,
   * since they may repeat a key, and a hint that is too low still costs no more than none.
   */
  public static @Nullable MapSize of(FilledMap filled) {
    List<Expr> stores = filled.stores().stream().filter(filled::repeats).toList();
    if (stores.isEmpty()
        || filled.statement() instanceof Stmt.If
        || !MapKeys.areDistinct(filled, stores)) {
      return null;
    }
    MapSize size = new MapSize(filled, stores, false);
    // Two stores in one iteration would share their key.
    boolean oneEach =
        size.counter.tripCounts.stream()
            .allMatch(trips -> trips.count().minus(size.count()).isZero());
    return oneEach && !size.counter.isUpperBound ? size.ifWorthAHint() : null;
  }

  /** Where keys may repeat or be left out. */
  public static @Nullable MapSize atMost(FilledMap filled) {
    List<Expr> stores = filled.stores();
    List<Expr> repeated = stores.stream().filter(filled::repeats).toList();
    if (repeated.isEmpty() || MapKeys.areMeantToRepeat(filled, repeated)) {
      return null;
    }
    MapSize all = new MapSize(filled, stores, true).ifWorthAHint();
    return all != null || repeated.size() == stores.size()
        ? all
        : new MapSize(filled, repeated, true).ifWorthAHint();
  }

  private static long entryBytes(FilledMap filled) {
    Type.MapOf map = (Type.MapOf) filled.code().facts().structureOf(filled.map());
    long key = filled.code().facts().sizeOf(map.key());
    long value = filled.code().facts().sizeOf(map.value());
    return key < 0 || value < 0 ? -1 : key + value;
  }

  /** The runtime ignores a hint of up to 8, since a map starts with room for as many. */
  private @Nullable MapSize ifWorthAHint() {
    if (!isKnown() || usesWhileFilled().stream().anyMatch(this::removes)) {
      return null;
    }
    Long fixed = constantCount();
    return fixed == null || fixed > HANDFUL ? this : null;
  }

  private List<Expr> usesWhileFilled() {
    return Spans.between(PathMentions.of(code, filled.map()), filled.statement().end(), end);
  }

  private boolean removes(Expr use) {
    return code.facts().roleOf(use) == Role.ASSIGNED
        || (code.user(use) instanceof Expr.Call call
            && (code.facts().calls(call, Builtin.DELETE)
                || code.facts().calls(call, Builtin.CLEAR)));
  }

  @Override
  public int startsAt() {
    return filled.made().start();
  }

  @Override
  public @Nullable String doubt() {
    if (isBound()) {
      return "much of the room may go unused";
    }
    return isPrivate() ? super.doubt() : "other code may remove entries while the map is filled";
  }

  /** Whether only its stores can change the map until it is full. */
  private boolean isPrivate() {
    Local local = code.local(filled.map());
    if (local != null) {
      return !local.isAddressedBefore(end)
          && (!local.isCaptured() || callsNothing())
          && (usesWhileFilled().stream().allMatch(this::isOfElements) || callsNothing());
    }
    FreshField field = FreshField.of(code, filled.map());
    return (field != null
            && field.reachableFrom() >= end
            && usesWhileFilled().stream().allMatch(this::isOfElements))
        || callsNothing();
  }

  private boolean isOfElements(Expr use) {
    Role role = code.facts().roleOf(use);
    return role == Role.INDEXED
        || role == Role.ELEMENT_ASSIGNED
        || role == Role.LENGTH
        || role == Role.RETURNED
        || (code.user(use) instanceof Expr.Call call && isStore(call));
  }

  private boolean isStore(Expr.Call call) {
    int index = Spans.indexAt(filled.stores(), call.start());
    return index >= 0 && Nodes.same(filled.stores().get(index), call);
  }

  private boolean callsNothing() {
    for (Stmt statement :
        Spans.between(Nodes.statements(code.parent(home())), home().start(), end)) {
      for (Node part : Nodes.own(Node.class, statement)) {
        if (ReadOnlyCalls.communicates(code.facts(), part)
            || (part instanceof Expr.Call call
                && !isStore(call)
                && !ReadOnlyCalls.changesNothing(code.facts(), call))) {
          return false;
        }
      }
    }
    return true;
  }
}

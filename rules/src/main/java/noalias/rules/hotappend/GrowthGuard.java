package noalias.rules.hotappend;

import java.util.List;
import noalias.fix.rewrite.CapacityGuard;
import noalias.fix.rewrite.Rewrite;
import noalias.fix.rewrite.Spacing;
import noalias.profile.growth.GrowthPolicy;
import noalias.profile.match.SourceCall;
import noalias.query.ArraySizes;
import noalias.query.DeclarationIndex;
import noalias.query.FreshValue;
import noalias.query.Nodes;
import noalias.query.Purity;
import noalias.query.ReadOnlyCalls;
import noalias.resolve.Builtin;
import noalias.site.facts.Facts;
import noalias.site.facts.Local;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Operator;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * A test right above {@code s = append(s, ...)} that makes room. It reads and writes only what that
 * statement does, so it adds no race. It never acts on a nil slice unless the append adds to it.
 */
final class GrowthGuard {
  /** Stands for the slice's length until the guard is written. No Go source has this character. */
  private static final String N = "\0";

  private final DeclarationIndex code;
  private final Rewrite rewrite;
  private final Stmt.Assign statement;
  private final Expr.Call call;
  private final Expr target;
  private final CapacityGuard room;
  private final boolean hasGrow;

  private GrowthGuard(DeclarationIndex code, Stmt.Assign statement, Expr.Call call, Expr target) {
    this.code = code;
    this.rewrite = new Rewrite(code);
    this.statement = statement;
    this.call = call;
    this.target = target;
    this.room = new CapacityGuard(rewrite, code.source(target), statement);
    this.hasGrow = code.facts().file().languageVersion().hasMaxAndSlices();
  }

  /**
   * Null unless the call is an append in a statement of its own, which gives the slice back to its
   * holder.
   */
  static @Nullable GrowthGuard above(SourceCall place, Expr slice) {
    DeclarationIndex code = place.body().code();
    Expr.Call call = place.call();
    if (!(code.user(call) instanceof Stmt.Assign statement)
        || statement.define()
        || statement.values().size() > 1
        || !Nodes.same(code.listed(call), statement)) {
      return null;
    }
    Expr target = statement.targets().get(0).unparen();
    String identity = code.identity(target);
    GrowthGuard guard = new GrowthGuard(code, statement, call, target);
    return identity.equals(code.identity(slice))
            && code.facts().calls(call, Builtin.APPEND)
            && call.arguments().size() > 1
            && identity.equals(code.identity(call.arguments().get(0)))
            && Purity.isRepeatable(code, target)
            && guard.mayComeFirst()
            && guard.rewrite.comments().isPlain(target)
            && guard.rewrite.spreadOut(statement)
        ? guard
        : null;
  }

  /**
   * The compiler runs an append's calls and receives before it reads the slice. They must not be
   * what makes the slice reachable, or safe to read.
   */
  private boolean mayComeFirst() {
    Facts facts = code.facts();
    Expr owner = target instanceof Expr.Selector field ? field.operand() : target;
    Local root = code.local(owner);
    boolean direct = root != null && !root.isShared();
    for (Node node : Nodes.own(Node.class, call)) {
      boolean receives = node instanceof Expr.Unary unary && unary.operator() == Operator.RECEIVE;
      boolean acts =
          node instanceof Expr.Call inner
              && !Nodes.same(inner, call)
              && !ReadOnlyCalls.changesNothing(facts, inner);
      if ((acts && !direct) || (receives && !(direct && Nodes.same(owner, target)))) {
        return false;
      }
    }
    return true;
  }

  /** Whether a test right above a call already gives its slice another array. */
  static boolean isAbove(SourceCall place) {
    DeclarationIndex code = place.body().code();
    if (!(code.listed(place.call()) instanceof Stmt.Assign statement)) {
      return false;
    }
    List<Stmt> siblings = Nodes.statements(code.parent(statement));
    int index = Spans.indexAt(siblings, statement.start());
    return index > 0
        && siblings.get(index - 1) instanceof Stmt.If test
        && test.then().statements().size() == 1
        && test.then().statements().get(0) instanceof Stmt.Assign given
        && given.values().get(0) instanceof Expr.Call call
        && (!code.facts().calls(call, Builtin.APPEND)
            || call.arguments().get(0) instanceof Expr.Call)
        && code.identity(given.targets().get(0)).equals(code.identity(statement.targets().get(0)));
  }

  /**
   * Null if this call cannot take the policy.
   *
   * @param exact whether the slice is sure to be full at the length that a leap starts from
   */
  @Nullable Rewrite write(GrowthPolicy policy, boolean exact, String comment) {
    String to = Long.toString(policy.to());
    if (policy.kind() == GrowthPolicy.Kind.DOUBLE) {
      return writeDoubling(comment);
    } else if (policy.isFirstCapacity()) {
      return write(comment, room.capacity() + " == 0", rewrite.words().make(type(), to, statement));
    }
    String test =
        exact && hasGrow
            ? N + " == " + policy.from()
            : isFull() + " && " + N + " >= " + policy.from() + " && " + N + " < " + to;
    return write(comment, test, grownTo(to));
  }

  /** A leap to a bound that the slice never passes, once it has passed a part and a floor. */
  Rewrite writeLeapTo(Expr input, int divisor, long floor, String comment) {
    String bound = lengthOf(input);
    String part = bound + "/" + divisor;
    if (floor > 0) {
      part = hasGrow ? max(Long.toString(floor), part) : floor + " && " + N + " > " + part;
    }
    return write(comment, isFull() + " && " + N + " > " + part, grownTo(bound));
  }

  /** Below 256 elements slices.Grow does just what append would, but a make does not. */
  private @Nullable Rewrite writeDoubling(String comment) {
    String isLong = hasGrow ? "" : " && " + N + " >= " + ArraySizes.DOUBLING_ENDS;
    int elements = call.arguments().size() - 1;
    Expr last = Nodes.last(call.arguments());
    if (elements == 1 && !call.spread()) {
      return write(comment, isFull() + isLong, doubled());
    }
    Expr spread = FreshValue.withoutCopy(code.facts(), last);
    if (call.spread()
        && !(Purity.isRepeatable(code, spread) && rewrite.comments().isPlain(spread))) {
      return null;
    }
    String added = call.spread() ? lengthOf(spread) : Integer.toString(elements);
    String value =
        hasGrow ? room.grown(max(N, added)) : room.copied(type(), "2*" + N + "+" + added);
    return write(comment, N + "+" + added + " > " + room.capacity() + isLong, value);
  }

  /** A length that is needed more than twice gets a name, unless the code uses that name. */
  private Rewrite write(String comment, String test, String value) {
    long uses = (test + value).chars().filter(each -> each == N.charAt(0)).count();
    boolean named = uses > 2 && !(test + value).matches("(?s).*\\bn\\b.*");
    String length = named ? "n" : room.length();
    rewrite.insertBefore(statement, comment);
    room.assign(
        (named ? "n := " + room.length() + "; " : "") + test.replace(N, length),
        value.replace(N, length));
    return rewrite;
  }

  private String max(String one, String other) {
    return rewrite.words().builtin(Builtin.MAX, statement) + "(" + one + ", " + other + ")";
  }

  private String isFull() {
    return N + " == " + room.capacity();
  }

  private String doubled() {
    return hasGrow ? room.grown(N) : room.copied(type(), "2*" + N);
  }

  private String grownTo(String capacity) {
    return hasGrow ? room.grown(capacity + "-" + N) : room.copied(type(), capacity);
  }

  private String lengthOf(Expr operand) {
    String len = rewrite.words().builtin(Builtin.LEN, statement);
    return len + "(" + Spacing.ofArgument(code.source(operand)) + ")";
  }

  private Type type() {
    return code.facts().typeOf(target);
  }
}

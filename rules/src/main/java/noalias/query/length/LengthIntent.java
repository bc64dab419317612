package noalias.query.length;

import java.math.BigInteger;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import noalias.query.AppendedSlice;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.Purity;
import noalias.resolve.Builtin;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Operator;
import noalias.syntax.Stmt;
import noalias.types.Basic;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** What the length of an {@link UnfilledMake} was meant to be. */
public enum LengthIntent {
  /** Room for what is then appended. */
  CAPACITY,
  UNCLEAR,
  /** Padding, a seed, or a header that a callee fills in. */
  ZEROS;

  private static final int MOST_DEFINITIONS = 3;

  /** Few formats begin with as many zero bytes as a buffer has. */
  private static final int SHORTEST_BUFFER = 256;

  public static LengthIntent of(DeclarationIndex code, UnfilledMake made) {
    Type element = code.facts().typeOf(made.make()).sliceElement().structure();
    boolean isByte = element == Basic.UINT8;
    boolean isNumber = element instanceof Basic basic && !basic.isString();
    BigInteger constant = code.facts().integerOf(made.length());
    boolean repeats =
        made.appends().stream()
            .anyMatch(each -> AppendedSlice.outermostLoop(code, each, made.make().start()) != null);
    if (isDifference(code, made.length())) {
      return ZEROS;
    } else if (countsTheAppends(code, made)
        || (constant != null && !isByte && constant.equals(appended(code, made)))) {
      return isNumber && BigInteger.ONE.equals(constant) ? ZEROS : CAPACITY;
    } else if (made.isRead()) {
      return ZEROS;
    } else if (!isNumber) {
      // A first element that stands for "none" is as usual as the slip.
      return constant == null || (repeats && constant.bitLength() > 1) ? CAPACITY : UNCLEAR;
    } else if (!repeats || made.isHandedOn()) {
      return ZEROS;
    }
    int least = isByte ? SHORTEST_BUFFER : 2;
    boolean roomy = constant == null ? !isByte : constant.compareTo(BigInteger.valueOf(least)) >= 0;
    return roomy ? UNCLEAR : ZEROS;
  }

  /** As in {@code make([]byte, width-len(digits))}. */
  private static boolean isDifference(DeclarationIndex code, Expr length) {
    Expr defined = code.definition(length);
    return (defined != null ? defined : length.unparen()) instanceof Expr.Binary binary
        && binary.operator() == Operator.SUB
        && code.facts().constantOf(binary.right()) == null;
  }

  /** Whether the length is made of the sizes that drive the appends. */
  private static boolean countsTheAppends(DeclarationIndex code, UnfilledMake made) {
    Set<String> drivers = new HashSet<>();
    for (Expr.Call append : made.appends()) {
      if (append.spread()) {
        drivers.add(code.identity(Nodes.last(append.arguments())));
      }
      for (Stmt loop = code.loop(append);
          loop != null && loop.start() > made.make().start() && code.affords(1);
          loop = code.loop(loop)) {
        if (loop instanceof Stmt.Range range) {
          drivers.add(code.identity(range.operand()));
          addSizes(code, range.operand(), drivers, 0);
        } else if (loop instanceof Stmt.For counted) {
          addSizes(code, counted.init(), drivers, 0);
          addSizes(code, counted.condition(), drivers, 0);
        }
      }
    }
    Set<String> sizes = new HashSet<>();
    addSizes(code, made.length(), sizes, 0);
    return !Collections.disjoint(sizes, drivers);
  }

  /** Adds what is measured by {@code len}, and the integers that are named. */
  private static void addSizes(
      DeclarationIndex code, @Nullable Node node, Set<String> sizes, int depth) {
    if (node == null || depth > MOST_DEFINITIONS) {
      return;
    }
    for (Expr part : Nodes.own(Expr.class, node)) {
      if (part instanceof Expr.Call call && code.facts().calls(call, Builtin.LEN)) {
        call.arguments().forEach(measured -> sizes.add(code.identity(measured)));
      } else if (Purity.isInteger(code, part) && !code.namesIn(part).isEmpty()) {
        sizes.add(code.identity(part));
        addSizes(code, code.definition(part), sizes, depth + 1);
      }
    }
  }

  /** How many elements the appends add if all of them run, where that is a constant. */
  private static @Nullable BigInteger appended(DeclarationIndex code, UnfilledMake made) {
    Count sum = Count.ZERO;
    for (Expr.Call append : made.appends()) {
      Count each = append.spread() ? null : Count.of(append.arguments().size() - 1L);
      Stmt loop = code.loop(append);
      if (each != null && loop != null && loop.start() > made.make().start()) {
        TripCount trips = TripCount.of(code, loop);
        each = trips == null ? null : each.times(trips.count());
      }
      if (each == null) {
        return null;
      }
      sum = sum.plus(each);
    }
    Long fixed = sum.fixed();
    return fixed == null ? null : BigInteger.valueOf(fixed);
  }
}

package noalias.inline;

import java.util.function.Function;
import noalias.ir.Call;
import noalias.ir.Doubt;
import noalias.ir.Func;
import noalias.ir.FuncRef;
import noalias.ir.Ir;
import noalias.ir.Literal;
import noalias.ir.Op;
import noalias.resolve.PackageScope;
import noalias.types.Constant;
import noalias.types.TypeNames;
import noalias.types.Unresolved;
import noalias.types.Vectors;
import org.jspecify.annotations.Nullable;

/** Adds up the cost of code as it was before inlining, and stops once it is over a limit. */
final class CostWalk {
  private final int limit;
  private final PackageScope owner;
  private final Function<Call, Cost> calleeShare;
  private int low;
  private int high;
  private boolean open;
  private int doubtfulDepth;
  private @Nullable String doubt;

  CostWalk(int limit, PackageScope owner, Function<Call, Cost> calleeShare) {
    this.limit = limit;
    this.owner = owner;
    this.calleeShare = calleeShare;
  }

  static Cost of(Func func, int limit, Function<Call, Cost> calleeShare) {
    CostWalk walk = new CostWalk(limit, func.owner, calleeShare);
    return walk.add(func.body) ? new Cost(walk.low, walk.high, walk.open, walk.doubt) : Cost.NEVER;
  }

  /** Says whether the total may still be within the limit. */
  boolean add(Ir code) {
    Ir node = Call.written(code);
    int own = NodeCosts.of(node, owner.program());
    // A refund comes before the nodes that it pays for, so the total never overshoots.
    count(own, own);
    noteDoubts(node);
    if (low > limit) {
      return false;
    }
    boolean mayBeDead = node instanceof Doubt;
    doubtfulDepth += mayBeDead ? 1 : 0;
    boolean within = addAll(node.init) && addOperands(node);
    doubtfulDepth -= mayBeDead ? 1 : 0;
    return within;
  }

  private boolean addOperands(Ir node) {
    if (node instanceof Call call && call.op == Op.OCALLFUNC) {
      boolean wasOpen = open;
      if (!add(call.function())) {
        return false;
      }
      open = call.function() instanceof FuncRef ? wasOpen : open;
      if (!addAll(call.arguments()) || !add(call.dictionary())) {
        return false;
      }
      Cost share = calleeShare.apply(call);
      count(share.low(), share.high());
      open |= share.open();
      doubt = doubt != null ? doubt : share.doubt();
      return low <= limit;
    }
    return addAll(node.kids);
  }

  private boolean addAll(Ir[] nodes) {
    for (Ir node : nodes) {
      if (!add(node)) {
        return false;
      }
    }
    return true;
  }

  private void noteDoubts(Ir node) {
    if (node instanceof Doubt doubtful) {
      doubt(doubtful.what, Cost.UNBOUNDED);
    } else if (node.op == Op.UNKNOWN) {
      doubt(describe(node), Cost.UNBOUNDED);
    } else if (Vectors.isPortable(node.type)) {
      doubt(describe(node), Cost.UNBOUNDED);
    } else if (node.op == Op.MAYBE_CONV) {
      doubt(describe(node.operand().type instanceof Unresolved ? node.operand() : node), 1);
    } else if (node instanceof Literal literal && literal.value == Constant.Opaque.VALUE) {
      doubt = doubt != null ? doubt : "a constant";
    } else if (node.op == Op.OCLOSURE
        || (node instanceof FuncRef named && named.symbol.file().owner() == owner)) {
      open = true;
    }
  }

  private String describe(Ir node) {
    return node.type instanceof Unresolved unresolved
        ? unresolved.what()
        : TypeNames.of(node.type, owner.path());
  }

  private void doubt(String what, int most) {
    doubt = doubt != null ? doubt : what;
    count(0, most);
  }

  private void count(int least, int most) {
    low += doubtfulDepth > 0 ? 0 : least;
    high = Math.min(Cost.UNBOUNDED, high + most);
  }
}

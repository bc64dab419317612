package noalias.rules.hotappend;

import java.math.BigInteger;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import noalias.query.Nodes;
import noalias.query.Place;
import noalias.query.Write;
import noalias.query.flow.AppendHelpers;
import noalias.query.flow.SliceHolder;
import noalias.query.flow.SliceWrites;
import noalias.syntax.Expr;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * The capacities that a slice has when it begins to grow.
 *
 * @param others whether it may also have one that the code does not show
 */
record SliceStarts(Set<Long> known, boolean others) {
  static SliceStarts of(SliceWrites given, List<Write> writes) {
    Set<Long> known = new TreeSet<>();
    boolean others = !given.complete();
    if (!(given.holder() instanceof SliceHolder.Variable)) {
      known.add(0L);
    }
    for (Write write : writes) {
      Long capacity = capacityOf(write);
      if (capacity != null) {
        known.add(capacity);
      } else {
        others |= !keepsItsArray(given, write);
      }
    }
    return new SliceStarts(known, others);
  }

  /** Null unless it makes an array of a constant size, or none. */
  static @Nullable Long capacityOf(Write write) {
    Expr.Call make = write.make();
    if (write.isEmpty()) {
      return 0L;
    } else if (make != null) {
      BigInteger capacity = write.code().facts().integerOf(Nodes.last(make.arguments()));
      return capacity == null ? null : capacity.longValue();
    }
    return write.value() instanceof Expr.Composite literal
            && literal.elements().stream().noneMatch(Expr.KeyValue.class::isInstance)
        ? Long.valueOf(literal.elements().size())
        : null;
  }

  /** A spread can make an array of any size, which is as good as a start. */
  private static boolean keepsItsArray(SliceWrites given, Write write) {
    Expr value =
        write.value() == null && write.code().user(write.target()) instanceof Stmt.Assign results
            ? results.values().get(0).unparen()
            : write.value();
    if (value == null || write.cutsRoom()) {
      return false;
    }
    if (!(value instanceof Expr.Call call)) {
      return value instanceof Expr.Slice && given.holder().holds(write.code(), value);
    }
    for (Expr argument : SliceWrites.extensible(call, write.code().facts())) {
      if (given.holder().holds(write.code(), argument)) {
        List<Place> appends =
            AppendHelpers.appendsIn(write.code(), SliceHolder.root(argument, write.code().facts()));
        return appends != null
            && appends.stream().noneMatch(append -> ((Expr.Call) append.node()).spread());
      }
    }
    return false;
  }
}

package noalias.join;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import noalias.ladder.ArraySizes;
import noalias.profile.Routine;
import noalias.profile.Sample;
import noalias.profile.StackFrame;
import noalias.syntax.Expr;
import noalias.types.MemberLookup;
import noalias.types.Type;

/**
 * Finds the spreads that give the field of each new struct its only array. Copies of many lengths
 * have the same sizes as one slice's growth, so the ladder cannot tell.
 */
final class FieldCopies {
  /** Counts that are taken to be equal differ by this share at most. */
  private static final double STRAY = 0.02;

  private final Placement placement;

  /** For a field of a local struct, the lines that lead from that variable to an append. */
  private final Map<List<Object>, List<Integer>> firstRoutes = new HashMap<>();

  private final Map<Sighting, Boolean> counted = new HashMap<>();

  FieldCopies(Placement placement) {
    this.placement = placement;
  }

  /** {@code trail} is that of the sample's own append. */
  boolean includes(Trail trail, Sample sample) {
    Body body = trail.place().body();
    if (!(trail.holder() instanceof Holder.StructField)
        || !(trail.slice() instanceof Expr.Selector field)
        || placement.routines.own(sample.leaf().routine()) != body) {
      return false;
    }
    Type owner = MemberLookup.pointee(body.facts().typeOf(field.operand()));
    long size = body.facts().sizeOf(owner);
    long bytes = size <= 0 ? 0 : new ArraySizes(size, true).bytesOf(1);
    return isOnlyWriteToLocal(trail, field.operand(), sample)
        || counted.computeIfAbsent(
            placement.sightingOf(sample.leaf()), append -> hasAnOwnerForEachArray(append, bytes));
  }

  /** It is false for the second route to the same field, which makes all of its arrays a ladder. */
  private boolean isOnlyWriteToLocal(Trail field, Expr owner, Sample sample) {
    Trail trail = Trail.follow(field.place(), owner, sample.stack(), 0, placement);
    if (trail.repeats()
        || !(trail.holder() instanceof Holder.Variable variable)
        || variable.local().isParameter()) {
      return false;
    }
    List<Integer> route = new ArrayList<>();
    for (StackFrame frame : sample.stack()) {
      route.add(frame.line());
      if (placement.routines.own(frame.routine()) == variable.body()) {
        break;
      }
    }
    List<Object> slice = List.of(variable.key(), field.holder().key());
    return route.equals(firstRoutes.computeIfAbsent(slice, unused -> route));
  }

  /** Whether its callers, or their constructors, made as many structs as it made arrays. */
  private boolean hasAnOwnerForEachArray(Sighting append, long ownerBytes) {
    if (placement.profile().rate() > 1 || append.objects.size() < 2) {
      return false;
    }
    Set<Routine> callers = new HashSet<>();
    long arrays = 0;
    for (Sample sample : append.samples) {
      callers.add(callerOf(sample));
      arrays += sample.objects();
    }
    Map<Sighting, Long> ownersByLine = new HashMap<>();
    long owners = 0;
    for (Sample sample : placement.profile().samples()) {
      if (sample.size() == ownerBytes
          && placement.sightingOf(sample.leaf()) != append
          && (callers.contains(sample.leaf().routine()) || callers.contains(callerOf(sample)))) {
        ownersByLine.merge(placement.sightingOf(sample.leaf()), sample.objects(), Long::sum);
        owners += sample.objects();
      }
    }
    // Other lines may make other objects of that size.
    for (long ofOneLine : ownersByLine.values()) {
      owners = Math.abs(ofOneLine - arrays) < Math.abs(owners - arrays) ? ofOneLine : owners;
    }
    return Math.abs(owners - arrays) <= STRAY * arrays;
  }

  private static Routine callerOf(Sample sample) {
    List<StackFrame> stack = sample.stack();
    return stack.get(Math.min(1, stack.size() - 1)).routine();
  }
}

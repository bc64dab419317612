package noalias.profile.match;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import noalias.profile.pprof.PprofFunction;
import noalias.profile.pprof.Sample;
import noalias.profile.pprof.StackFrame;
import noalias.query.ArraySizes;
import noalias.query.flow.SliceHolder;
import noalias.syntax.Expr;
import noalias.types.MemberLookup;
import noalias.types.Type;

/**
 * Finds the spreads that give the field of each new struct its only array. Copies of many lengths
 * have the same sizes as one slice's growth, so the histogram cannot tell.
 */
final class FieldCopies {
  /** Counts that are taken to be equal differ by this share at most. */
  private static final double STRAY = 0.02;

  private final LineMapping mapping;

  /** For a field of a local struct, the lines that lead from that variable to an append. */
  private final Map<List<Object>, List<Integer>> firstRoutes = new HashMap<>();

  private final Map<ProfiledLine, Boolean> counted = new HashMap<>();

  FieldCopies(LineMapping mapping) {
    this.mapping = mapping;
  }

  /** The search is that of the sample's own append. */
  boolean includes(HolderSearch holderSearch, Sample sample) {
    SourceDeclaration body = holderSearch.place().body();
    if (!(holderSearch.holder() instanceof SliceHolder.StructField)
        || !(holderSearch.slice() instanceof Expr.Selector field)
        || mapping.lookup.own(sample.leaf().pprofFunction()) != body) {
      return false;
    }
    Type owner = MemberLookup.pointee(body.facts().typeOf(field.operand()));
    long size = body.facts().sizeOf(owner);
    long bytes = size <= 0 ? 0 : new ArraySizes(size, true).bytesOf(1);
    return isOnlyWriteToLocal(holderSearch, field.operand(), sample)
        || counted.computeIfAbsent(
            mapping.profiledLineOf(sample.leaf()), append -> hasAnOwnerForEachArray(append, bytes));
  }

  /**
   * It is false for the second route to the same field, which makes all of its arrays a histogram.
   */
  private boolean isOnlyWriteToLocal(HolderSearch field, Expr owner, Sample sample) {
    HolderSearch holderSearch =
        HolderSearch.follow(field.place(), owner, sample.stack(), 0, mapping);
    if (holderSearch.repeats()
        || !(holderSearch.holder() instanceof SliceHolder.Variable variable)
        || variable.local().isParameter()) {
      return false;
    }
    List<Integer> route = new ArrayList<>();
    for (StackFrame frame : sample.stack()) {
      route.add(frame.line());
      if (mapping.lookup.own(frame.pprofFunction()) == holderSearch.place().body()) {
        break;
      }
    }
    List<Object> slice = List.of(variable, field.holder());
    return route.equals(firstRoutes.computeIfAbsent(slice, unused -> route));
  }

  /** Whether its callers, or their constructors, made as many structs as it made arrays. */
  private boolean hasAnOwnerForEachArray(ProfiledLine append, long ownerBytes) {
    if (mapping.profile().rate() > 1 || append.objects.size() < 2) {
      return false;
    }
    Set<PprofFunction> callers = new HashSet<>();
    long arrays = 0;
    for (Sample sample : append.samples) {
      callers.add(callerOf(sample));
      arrays += sample.objects();
    }
    Map<ProfiledLine, Long> ownersByLine = new HashMap<>();
    long owners = 0;
    for (Sample sample : mapping.profile().samples()) {
      if (sample.size() == ownerBytes
          && mapping.profiledLineOf(sample.leaf()) != append
          && (callers.contains(sample.leaf().pprofFunction())
              || callers.contains(callerOf(sample)))) {
        ownersByLine.merge(mapping.profiledLineOf(sample.leaf()), sample.objects(), Long::sum);
        owners += sample.objects();
      }
    }
    // Other lines may make other objects of that size.
    for (long ofOneLine : ownersByLine.values()) {
      owners = Math.abs(ofOneLine - arrays) < Math.abs(owners - arrays) ? ofOneLine : owners;
    }
    return Math.abs(owners - arrays) <= STRAY * arrays;
  }

  private static PprofFunction callerOf(Sample sample) {
    List<StackFrame> stack = sample.stack();
    return stack.get(Math.min(1, stack.size() - 1)).pprofFunction();
  }
}

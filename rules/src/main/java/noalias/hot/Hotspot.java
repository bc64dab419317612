package noalias.hot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import noalias.join.CallPlace;
import noalias.ladder.Climb;
import noalias.ladder.Ladder;
import noalias.ladder.Stride;
import noalias.profile.StackFrame;
import noalias.profile.Waste;

/** An append that allocated, or a call under which a library's append did. */
public final class Hotspot {
  private static final int MOST_CALLERS = 5;

  private final CallPlace place;
  private final long allBytes;
  private final List<Portion> portions = new ArrayList<>();
  private double outgrown;

  Hotspot(CallPlace place, long allBytes) {
    this.place = place;
    this.allBytes = allBytes;
  }

  void add(Portion portion) {
    portions.add(portion);
    outgrown += portion.outgrown();
  }

  public CallPlace place() {
    return place;
  }

  public List<Portion> portions() {
    return portions;
  }

  public double outgrown() {
    return outgrown;
  }

  /** The costliest portion of the slice that it wastes most on. */
  public Portion worst() {
    Map<GrowingSlice, Double> wasted = new HashMap<>();
    for (Portion portion : portions) {
      wasted.put(portion.slice(), wasted.getOrDefault(portion.slice(), 0.0) + portion.outgrown());
    }
    Portion worst = portions.get(0);
    for (Portion portion : portions) {
      double more =
          wasted.getOrDefault(portion.slice(), 0.0) - wasted.getOrDefault(worst.slice(), 0.0);
      worst = more > 0 || (more == 0 && portion.outgrown() > worst.outgrown()) ? portion : worst;
    }
    return worst;
  }

  public Waste waste() {
    double bytes = 0;
    double objects = 0;
    Set<Ladder> ladders = new LinkedHashSet<>();
    long elementSize = portions.get(0).ladder().arrays().size();
    for (Portion portion : portions) {
      bytes += portion.bytes();
      objects += portion.objects();
      // The chunks of io.ReadAll, and its list of them, say nothing of the length that it read.
      if (portion.ladder().stride() != Stride.CHUNKS
          && (portion.growing().container() == null || portion.ladder().arrays().size() == 1)) {
        ladders.add(portion.ladder());
      }
      elementSize = portion.ladder().arrays().size() == elementSize ? elementSize : 0;
    }
    return new Waste(
        Math.round(bytes),
        Math.round(objects),
        Math.round(outgrown),
        (double) Math.round(outgrown) / allBytes,
        elementSize,
        sizes(),
        lengths(ladders),
        callers(),
        0);
  }

  private List<Waste.Size> sizes() {
    Map<Long, double[]> rungs = new TreeMap<>();
    for (Portion portion : portions) {
      double[] rung = rungs.computeIfAbsent(portion.sample().size(), unused -> new double[2]);
      rung[0] += portion.objects();
      rung[1] +=
          portion.sample().objects() * portion.ladder().outgrownShare(portion.sample().size());
    }
    List<Waste.Size> sizes = new ArrayList<>();
    for (Map.Entry<Long, double[]> rung : rungs.entrySet()) {
      long objects = Math.round(rung.getValue()[0]);
      if (objects > 0) {
        sizes.add(new Waste.Size(rung.getKey(), objects, Math.round(rung.getValue()[1])));
      }
    }
    return sizes;
  }

  private static List<Waste.Length> lengths(Set<Ladder> ladders) {
    Map<Long, Waste.Length> byMost = new TreeMap<>();
    for (Ladder ladder : ladders) {
      for (Climb climb : ladder.climbs()) {
        Waste.Length known =
            byMost.getOrDefault(climb.most(), new Waste.Length(climb.least(), climb.most(), 0));
        long slices = known.slices() + Math.round(climb.slices());
        if (slices > 0) {
          long least = Math.min(known.least(), climb.least());
          byMost.put(climb.most(), new Waste.Length(least, climb.most(), slices));
        }
      }
    }
    return List.copyOf(byMost.values());
  }

  private List<Waste.Caller> callers() {
    Map<List<Object>, Waste.Caller> byCall = new LinkedHashMap<>();
    for (Portion portion : portions) {
      List<StackFrame> stack = portion.sample().stack();
      int depth = portion.growing().depth() + 1;
      if (depth < stack.size()) {
        StackFrame call = stack.get(depth);
        String function = call.routine().shortName();
        List<Object> key = List.of(function, call.line());
        Waste.Caller known = byCall.get(key);
        long bytes = Math.round(portion.bytes()) + (known == null ? 0 : known.bytes());
        byCall.put(key, new Waste.Caller(function, call.routine().file(), call.line(), bytes));
      }
    }
    List<Waste.Caller> callers = new ArrayList<>(byCall.values());
    callers.sort((a, b) -> Long.compare(b.bytes(), a.bytes()));
    return List.copyOf(callers.subList(0, Math.min(callers.size(), MOST_CALLERS)));
  }
}

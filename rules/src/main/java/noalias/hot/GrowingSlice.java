package noalias.hot;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import noalias.join.Growing;
import noalias.join.Holder;
import noalias.join.Placement;
import noalias.ladder.ArraySizes;
import noalias.ladder.Ladder;
import noalias.ladder.Stride;
import noalias.profile.Sample;
import noalias.profile.StackFrame;

/** All the arrays of one variable or field, whichever append made them. */
public final class GrowingSlice {
  private record Seen(Sample sample, Growing growing) {}

  private final Holder holder;
  private final Set<Placement> profiles = new LinkedHashSet<>();

  /** Each shape of generic code has a ladder of its own, and so has each rate of sampling. */
  private final Map<List<Object>, List<Seen>> byShapeAndRate = new LinkedHashMap<>();

  private final List<Ladder> ladders = new ArrayList<>(1);
  private final List<Portion> portions = new ArrayList<>();
  private double bytes;
  private double outgrown;

  GrowingSlice(Holder holder) {
    this.holder = holder;
  }

  void add(Sample sample, Growing growing, Placement profile) {
    ArraySizes arrays = growing.appends().arrays();
    Object shape =
        arrays == null
            ? sample.leaf().routine().shapes()
            : List.of(arrays.size(), arrays.pointers());
    profiles.add(profile);
    byShapeAndRate
        .computeIfAbsent(List.of(shape, profile.profile().rate()), unused -> new ArrayList<>())
        .add(new Seen(sample, growing));
  }

  /** Call it once all samples are added. */
  void climb() {
    for (Map.Entry<List<Object>, List<Seen>> group : byShapeAndRate.entrySet()) {
      NavigableMap<Long, Long> objects = new TreeMap<>();
      for (Seen seen : group.getValue()) {
        long size = seen.sample.size();
        objects.put(size, objects.getOrDefault(size, 0L) + seen.sample.objects());
      }
      Ladder ladder = new Ladder(appends(group.getValue()), objects, (Long) group.getKey().get(1));
      ladders.add(ladder);
      for (Seen seen : group.getValue()) {
        Portion portion = new Portion(seen.sample, seen.growing, this, ladder);
        portions.add(portion);
        bytes += portion.bytes();
        outgrown += portion.outgrown();
      }
    }
  }

  /** A new slice that a single append adds to once has one array, whatever sizes those come in. */
  private static Ladder.Appends appends(List<Seen> group) {
    Seen first = group.get(0);
    StackFrame leaf = first.sample.leaf();
    Ladder.Appends all = first.growing.appends();
    boolean again = false;
    for (Seen seen : group) {
      all = all.and(seen.growing.appends());
      again |=
          seen.growing.trail().repeats()
              || !seen.growing.trail().place().equals(first.growing.trail().place())
              || seen.sample.leaf().line() != leaf.line();
    }
    return again ? all : new Ladder.Appends(all.arrays(), Stride.ONCE, all.batch(), false);
  }

  public Holder holder() {
    return holder;
  }

  /** Those that show it. */
  public Set<Placement> profiles() {
    return profiles;
  }

  public List<Ladder> ladders() {
    return ladders;
  }

  public List<Portion> portions() {
    return portions;
  }

  public double bytes() {
    return bytes;
  }

  public double outgrown() {
    return outgrown;
  }
}

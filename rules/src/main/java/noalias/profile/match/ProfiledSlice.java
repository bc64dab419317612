package noalias.profile.match;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import noalias.profile.growth.GrowthStep;
import noalias.profile.growth.SizeHistogram;
import noalias.profile.pprof.Sample;
import noalias.profile.pprof.StackFrame;
import noalias.query.ArraySizes;
import noalias.query.flow.SliceHolder;

/** All the arrays of one variable or field, whichever append made them. */
public final class ProfiledSlice {
  private record Seen(Sample sample, AllocationSite growing) {}

  private final SliceHolder holder;
  private final Set<LineMapping> profiles = new LinkedHashSet<>();

  /** Each shape of generic code has a histogram of its own, and so has each rate of sampling. */
  private final Map<List<Object>, List<Seen>> byShapeAndRate = new LinkedHashMap<>();

  private final List<SizeHistogram> histograms = new ArrayList<>(1);
  private final List<ArraySample> portions = new ArrayList<>();
  private double bytes;
  private double outgrown;

  ProfiledSlice(SliceHolder holder) {
    this.holder = holder;
  }

  void add(Sample sample, AllocationSite growing, LineMapping profile) {
    ArraySizes arrays = growing.appends().arrays();
    Object shape =
        arrays == null
            ? sample.leaf().pprofFunction().shapes()
            : List.of(arrays.size(), arrays.pointers());
    profiles.add(profile);
    byShapeAndRate
        .computeIfAbsent(List.of(shape, profile.profile().rate()), unused -> new ArrayList<>())
        .add(new Seen(sample, growing));
  }

  /** Call it once all samples are added. */
  void growthPath() {
    for (Map.Entry<List<Object>, List<Seen>> group : byShapeAndRate.entrySet()) {
      NavigableMap<Long, Long> objects = new TreeMap<>();
      for (Seen seen : group.getValue()) {
        long size = seen.sample.size();
        objects.put(size, objects.getOrDefault(size, 0L) + seen.sample.objects());
      }
      SizeHistogram histogram =
          new SizeHistogram(appends(group.getValue()), objects, (Long) group.getKey().get(1));
      histograms.add(histogram);
      for (Seen seen : group.getValue()) {
        ArraySample portion = new ArraySample(seen.sample, seen.growing, this, histogram);
        portions.add(portion);
        bytes += portion.bytes();
        outgrown += portion.outgrown();
      }
    }
  }

  /** A new slice that a single append adds to once has one array, whatever sizes those come in. */
  private static SizeHistogram.Appends appends(List<Seen> group) {
    Seen first = group.get(0);
    StackFrame leaf = first.sample.leaf();
    SizeHistogram.Appends all = first.growing.appends();
    boolean again = false;
    for (Seen seen : group) {
      all = all.and(seen.growing.appends());
      again |=
          seen.growing.holderSearch().repeats()
              || !seen.growing.holderSearch().place().equals(first.growing.holderSearch().place())
              || seen.sample.leaf().line() != leaf.line();
    }
    return again
        ? all
        : new SizeHistogram.Appends(all.arrays(), GrowthStep.ONCE, all.batch(), false);
  }

  public SliceHolder holder() {
    return holder;
  }

  /** Those that show it. */
  public Set<LineMapping> profiles() {
    return profiles;
  }

  public List<SizeHistogram> histograms() {
    return histograms;
  }

  public List<ArraySample> portions() {
    return portions;
  }

  public double bytes() {
    return bytes;
  }

  public double outgrown() {
    return outgrown;
  }
}

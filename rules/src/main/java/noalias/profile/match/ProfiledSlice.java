package noalias.profile.match;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import noalias.profile.growth.GrowthStep;
import noalias.profile.growth.OutgrownShares;
import noalias.profile.growth.SizeHistogram;
import noalias.profile.pprof.Sample;
import noalias.profile.pprof.StackFrame;
import noalias.query.ArraySizes;
import noalias.query.flow.SliceHolder;

/** All the arrays of one variable or field, whichever append made them. */
public final class ProfiledSlice {
  private record Seen(Sample sample, AllocationSite growing, LineMapping profile) {}

  private final SliceHolder holder;
  private final Set<LineMapping> profiles = new LinkedHashSet<>();

  /** Each shape of generic code has a histogram of its own, and so has each rate of sampling. */
  private final Map<List<Object>, List<Seen>> byShapeAndRate = new LinkedHashMap<>();

  private final List<SizeHistogram> histograms = new ArrayList<>(1);
  private final List<ArraySample> arraySamples = new ArrayList<>();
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
        .add(new Seen(sample, growing, profile));
  }

  /**
   * Call it once all samples are added. Appends to one field may never meet in one slice, as when
   * they fill different structs: each then has a whole histogram, and is a slice of its own.
   */
  List<ProfiledSlice> separated() {
    Map<SourceCall, ProfiledSlice> parts = new LinkedHashMap<>();
    for (List<Seen> group : byShapeAndRate.values()) {
      for (Seen seen : group) {
        parts
            .computeIfAbsent(
                seen.growing.holderSearch().place(), unused -> new ProfiledSlice(holder))
            .add(seen.sample, seen.growing, seen.profile);
      }
    }
    if (holder instanceof SliceHolder.StructField && parts.size() > 1) {
      parts.values().forEach(ProfiledSlice::read);
      if (parts.values().stream().allMatch(ProfiledSlice::startsEmpty)) {
        return List.copyOf(parts.values());
      }
    }
    read();
    return List.of(this);
  }

  private boolean startsEmpty() {
    return histograms.stream()
        .allMatch(
            histogram ->
                histogram.isExact()
                    && histogram.stride() == GrowthStep.ELEMENTS
                    && histogram.growthPaths().stream().allMatch(path -> path.start() == 0));
  }

  private void read() {
    for (List<Seen> group : byShapeAndRate.values()) {
      NavigableMap<Long, Long> objects = new TreeMap<>();
      Map<Long, Long> live = new HashMap<>();
      Map<SourceCall, Map<Long, Long>> bySite = new HashMap<>();
      for (Seen seen : group) {
        Sample sample = seen.sample;
        objects.merge(sample.size(), sample.objects(), Long::sum);
        live.merge(sample.size(), sample.liveObjects(), Long::sum);
        bySite
            .computeIfAbsent(seen.growing.site(), unused -> new HashMap<>())
            .merge(sample.size(), sample.objects(), Long::sum);
      }
      long rate = group.get(0).profile.profile().rate();
      SizeHistogram histogram = new SizeHistogram(appends(group), objects, live, rate);
      OutgrownShares<SourceCall> shares = new OutgrownShares<>(histogram, bySite);
      histograms.add(histogram);
      for (Seen seen : group) {
        double share = shares.of(seen.growing.site(), seen.sample.size());
        ArraySample arrays = new ArraySample(seen.sample, seen.growing, this, histogram, share);
        arraySamples.add(arrays);
        bytes += arrays.bytes();
        outgrown += arrays.outgrown();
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

  public List<ArraySample> arraySamples() {
    return arraySamples;
  }

  public double bytes() {
    return bytes;
  }

  public double outgrown() {
    return outgrown;
  }
}

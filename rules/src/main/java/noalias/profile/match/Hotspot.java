package noalias.profile.match;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import noalias.profile.growth.GrowthPath;
import noalias.profile.growth.GrowthStep;
import noalias.profile.growth.SizeHistogram;
import noalias.profile.pprof.AppendProfile;
import noalias.profile.pprof.StackFrame;

/** An append that allocated, or a call under which a library's append did. */
public final class Hotspot {
  private static final int MOST_CALLERS = 5;

  private final SourceCall place;
  private final long allBytes;
  private final List<ArraySample> arraySamples = new ArrayList<>();
  private double outgrown;

  Hotspot(SourceCall place, long allBytes) {
    this.place = place;
    this.allBytes = allBytes;
  }

  void add(ArraySample arrays) {
    arraySamples.add(arrays);
    outgrown += arrays.outgrown();
  }

  public SourceCall place() {
    return place;
  }

  public List<ArraySample> arraySamples() {
    return arraySamples;
  }

  public double outgrown() {
    return outgrown;
  }

  /** The costliest sample of the slice that it wastes most on. */
  public ArraySample worst() {
    Map<ProfiledSlice, Double> wasted = new HashMap<>();
    for (ArraySample arrays : arraySamples) {
      wasted.put(arrays.slice(), wasted.getOrDefault(arrays.slice(), 0.0) + arrays.outgrown());
    }
    ArraySample worst = arraySamples.get(0);
    for (ArraySample arrays : arraySamples) {
      double more =
          wasted.getOrDefault(arrays.slice(), 0.0) - wasted.getOrDefault(worst.slice(), 0.0);
      worst = more > 0 || (more == 0 && arrays.outgrown() > worst.outgrown()) ? arrays : worst;
    }
    return worst;
  }

  public AppendProfile waste() {
    double bytes = 0;
    double objects = 0;
    Set<SizeHistogram> histograms = new LinkedHashSet<>();
    long elementSize = arraySamples.get(0).histogram().arrays().size();
    for (ArraySample arrays : arraySamples) {
      bytes += arrays.bytes();
      objects += arrays.objects();
      // The chunks of io.ReadAll, and its list of them, say nothing of the length that it read.
      if (arrays.histogram().stride() != GrowthStep.CHUNKS
          && (arrays.growing().container() == null || arrays.histogram().arrays().size() == 1)) {
        histograms.add(arrays.histogram());
      }
      elementSize = arrays.histogram().arrays().size() == elementSize ? elementSize : 0;
    }
    return new AppendProfile(
        Math.round(bytes),
        Math.round(objects),
        Math.round(outgrown),
        (double) Math.round(outgrown) / allBytes,
        elementSize,
        sizes(),
        lengths(histograms),
        callers(),
        0);
  }

  private List<AppendProfile.Size> sizes() {
    Map<Long, double[]> buckets = new TreeMap<>();
    for (ArraySample arrays : arraySamples) {
      double[] bucket = buckets.computeIfAbsent(arrays.sample().size(), unused -> new double[2]);
      bucket[0] += arrays.objects();
      bucket[1] += arrays.sample().objects() * arrays.outgrownShare();
    }
    List<AppendProfile.Size> sizes = new ArrayList<>();
    for (Map.Entry<Long, double[]> bucket : buckets.entrySet()) {
      long objects = Math.round(bucket.getValue()[0]);
      if (objects > 0) {
        sizes.add(
            new AppendProfile.Size(bucket.getKey(), objects, Math.round(bucket.getValue()[1])));
      }
    }
    return sizes;
  }

  private static List<AppendProfile.Length> lengths(Set<SizeHistogram> histograms) {
    Map<Long, AppendProfile.Length> byMost = new TreeMap<>();
    for (SizeHistogram histogram : histograms) {
      for (GrowthPath growthPath : histogram.growthPaths()) {
        AppendProfile.Length known =
            byMost.getOrDefault(
                growthPath.most(),
                new AppendProfile.Length(growthPath.least(), growthPath.most(), 0));
        long slices = known.slices() + Math.round(growthPath.slices());
        if (slices > 0) {
          long least = Math.min(known.least(), growthPath.least());
          byMost.put(growthPath.most(), new AppendProfile.Length(least, growthPath.most(), slices));
        }
      }
    }
    return List.copyOf(byMost.values());
  }

  private List<AppendProfile.Caller> callers() {
    Map<List<Object>, AppendProfile.Caller> byCall = new LinkedHashMap<>();
    for (ArraySample arrays : arraySamples) {
      List<StackFrame> stack = arrays.sample().stack();
      int depth = arrays.growing().depth() + 1;
      if (depth < stack.size()) {
        StackFrame call = stack.get(depth);
        String function = call.pprofFunction().shortName();
        List<Object> key = List.of(function, call.line());
        AppendProfile.Caller known = byCall.get(key);
        long bytes = Math.round(arrays.bytes()) + (known == null ? 0 : known.bytes());
        byCall.put(
            key,
            new AppendProfile.Caller(function, call.pprofFunction().file(), call.line(), bytes));
      }
    }
    List<AppendProfile.Caller> callers = new ArrayList<>(byCall.values());
    callers.sort((a, b) -> Long.compare(b.bytes(), a.bytes()));
    return List.copyOf(callers.subList(0, Math.min(callers.size(), MOST_CALLERS)));
  }
}

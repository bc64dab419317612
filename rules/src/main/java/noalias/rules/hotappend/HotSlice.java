package noalias.rules.hotappend;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import noalias.profile.growth.GrowthPath;
import noalias.profile.growth.PolicyReplay;
import noalias.profile.growth.SizeHistogram;
import noalias.profile.match.ArraySample;
import noalias.profile.match.HolderSearch;
import noalias.profile.match.Hotspots;
import noalias.profile.match.LineMapping;
import noalias.profile.match.ProfiledSlice;
import noalias.profile.match.SourceCall;
import noalias.profile.match.SourceDeclaration;
import noalias.profile.pprof.PprofFunction;
import noalias.profile.pprof.Sample;
import noalias.query.DeclarationIndex;
import noalias.query.flow.SliceMentions;
import noalias.query.flow.SliceWrites;
import noalias.source.SourceText;
import noalias.syntax.Node;
import org.jspecify.annotations.Nullable;

/** A slice that needs a remedy: what the profiles show of it, beside what its code does with it. */
final class HotSlice {
  /** A change that reaches less of the arrays than this may leave the costly slices out. */
  static final double NEARLY_ALL = 0.9;

  private static final double SELDOM = 0.03;
  private static final int MOST_PLACES = 3;

  /** The share of its bytes that one benchmark may lose, which the other fixes tend to make up. */
  private static final double NOISE = 0.002;

  final Hotspots hotspots;
  final ProfiledSlice slice;
  final ArraySample worst;
  final HolderSearch holderSearch;
  final SourceDeclaration body;
  final SliceMentions uses;
  final SliceWrites given;
  final @Nullable StructConstruction maker;

  /** The fewest bytes that an edit must save. */
  final double worthwhile;

  HotSlice(ArraySample worst, Hotspots hotspots, double worthwhile) {
    this.worthwhile = worthwhile;
    this.hotspots = hotspots;
    this.slice = worst.slice();
    this.worst = worst;
    this.holderSearch = worst.growing().holderSearch();
    this.body = holderSearch.place().body();
    this.uses =
        new SliceMentions(
            slice.holder(),
            body.code(),
            mention -> hotspots.sourceIndex().bodyOf(mention.file(), mention.outline()).code());
    this.given = uses.sliceWrites();
    this.maker = StructConstruction.of(slice.holder(), body, hotspots.sourceIndex());
  }

  DeclarationIndex code() {
    return body.code();
  }

  /** The file of its finding. */
  SourceText reader() {
    return worst.growing().site().body().text();
  }

  String name() {
    return code().quote(holderSearch.slice());
  }

  /** Whether its file may call slices.Grow. */
  boolean hasGrow() {
    return body.file().languageVersion().hasMaxAndSlices();
  }

  /** Its slices. What one benchmark gains is not to be paid for by another. */
  PolicyReplay policyReplay(int bufferBytes) {
    PolicyReplay policyReplay = new PolicyReplay(hasGrow());
    for (SizeHistogram histogram : slice.histograms()) {
      policyReplay.add(histogram, bufferBytes);
    }
    for (Map.Entry<PprofFunction, SizeHistogram> each : laddersOfBenchmarks().entrySet()) {
      PolicyReplay part = new PolicyReplay(hasGrow());
      part.add(each.getValue(), bufferBytes);
      policyReplay.spare(part, NOISE * hotspots.bytesOf(each.getKey()));
    }
    return policyReplay;
  }

  /**
   * Its slices, if each were given a first array where it is made, whether or not it then grows.
   *
   * @param made one object for each: its array of that capacity, or else its owner
   */
  PolicyReplay cohortsOfAll(List<Sample> made, long capacity) {
    PolicyReplay policyReplay = new PolicyReplay(hasGrow());
    policyReplay.addReplacing(
        slice.histograms(), worst.histogram(), capacity, Sample.objectsOf(made));
    Map<PprofFunction, Long> counts = new HashMap<>();
    for (Sample sample : worst.histogram().isExact() ? made : List.<Sample>of()) {
      PprofFunction benchmark = sample.benchmark();
      if (benchmark != null) {
        counts.merge(benchmark, sample.objects(), Long::sum);
      }
    }
    Map<PprofFunction, SizeHistogram> histograms = laddersOfBenchmarks();
    for (Map.Entry<PprofFunction, Long> each : counts.entrySet()) {
      SizeHistogram own = histograms.get(each.getKey());
      PolicyReplay part = new PolicyReplay(hasGrow());
      part.addReplacing(
          own == null ? List.of() : List.of(own), worst.histogram(), capacity, each.getValue());
      policyReplay.spare(part, NOISE * hotspots.bytesOf(each.getKey()));
    }
    return policyReplay;
  }

  private Map<PprofFunction, SizeHistogram> laddersOfBenchmarks() {
    Map<PprofFunction, NavigableMap<Long, Long>> byBenchmark = new HashMap<>();
    for (ArraySample portion : slice.portions()) {
      Sample sample = portion.sample();
      PprofFunction benchmark = sample.benchmark();
      if (benchmark != null
          && portion.histogram() == worst.histogram()
          && portion.histogram().isExact()) {
        byBenchmark
            .computeIfAbsent(benchmark, unused -> new TreeMap<>())
            .merge(sample.size(), sample.objects(), Long::sum);
      }
    }
    Map<PprofFunction, SizeHistogram> histograms = new HashMap<>();
    for (Map.Entry<PprofFunction, NavigableMap<Long, Long>> each : byBenchmark.entrySet()) {
      histograms.put(each.getKey(), worst.histogram().narrowedTo(each.getValue()));
    }
    return histograms;
  }

  /** How many slices the profiles show. */
  double count() {
    double count = 0;
    for (SizeHistogram histogram : slice.histograms()) {
      for (GrowthPath growthPath : histogram.growthPaths()) {
        count += growthPath.slices();
      }
    }
    return count;
  }

  /** The size of its smallest array in the profiles. */
  long smallest() {
    long smallest = Long.MAX_VALUE;
    for (ArraySample portion : slice.portions()) {
      smallest = portion.objects() > 0 ? Math.min(smallest, portion.sample().size()) : smallest;
    }
    return smallest;
  }

  /** What the profiles show on the line where a node starts. */
  List<Sample> samplesAt(SourceDeclaration where, Node node) {
    List<Sample> samples = new ArrayList<>();
    for (LineMapping profile : hotspots.profiles()) {
      samples.addAll(profile.samplesAt(where, node));
    }
    return samples;
  }

  /**
   * The appends inside the calls that grow it. Empty unless all are checked, and grow nothing else.
   */
  List<HolderSearch> appendsUnder(List<HolderSearch> calls) {
    Set<SourceCall> places = new HashSet<>();
    for (HolderSearch call : calls) {
      places.add(call.place());
    }
    Map<SourceCall, HolderSearch> appends = new LinkedHashMap<>();
    for (ArraySample portion : slice.portions()) {
      SourceCall site = portion.growing().site();
      if (places.contains(portion.growing().holderSearch().place()) && !appends.containsKey(site)) {
        if (portion.growing().depth() > 0 || !hotspots.growsOnly(site, slice)) {
          return List.of();
        }
        appends.put(
            site, new HolderSearch(slice.holder(), site, site.call().arguments().get(0), true));
      }
    }
    return List.copyOf(appends.values());
  }

  /**
   * Where it is grown, for nearly all of its arrays in a range of sizes. Empty if that is all over.
   */
  List<HolderSearch> growersOf(long leastBytes, long mostBytes) {
    Map<SourceCall, HolderSearch> trails = new LinkedHashMap<>();
    Map<SourceCall, Double> objects = new LinkedHashMap<>();
    double all = 0;
    for (ArraySample portion : slice.portions()) {
      long size = portion.sample().size();
      if (size >= leastBytes && size <= mostBytes) {
        SourceCall place = portion.growing().holderSearch().place();
        trails.put(place, portion.growing().holderSearch());
        objects.put(place, objects.getOrDefault(place, 0.0) + portion.objects());
        all += portion.objects();
      }
    }
    List<HolderSearch> growers = new ArrayList<>(trails.values());
    growers.sort(
        (a, b) ->
            Double.compare(
                objects.getOrDefault(b.place(), 0.0), objects.getOrDefault(a.place(), 0.0)));
    double covered = 0;
    int count = 0;
    while (count < Math.min(growers.size(), MOST_PLACES) && covered < all * (1 - SELDOM)) {
      covered += objects.getOrDefault(growers.get(count++).place(), 0.0);
    }
    return covered >= all * NEARLY_ALL ? growers.subList(0, count) : List.of();
  }
}

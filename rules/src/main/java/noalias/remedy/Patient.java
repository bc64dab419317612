package noalias.remedy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import noalias.hot.GrowingSlice;
import noalias.hot.Hotspots;
import noalias.hot.Portion;
import noalias.inspect.Code;
import noalias.join.Body;
import noalias.join.CallPlace;
import noalias.join.Placement;
import noalias.join.Trail;
import noalias.ladder.Climb;
import noalias.ladder.Cohorts;
import noalias.ladder.Ladder;
import noalias.profile.Routine;
import noalias.profile.Sample;
import noalias.source.SourceText;
import noalias.syntax.Node;
import org.jspecify.annotations.Nullable;

/** A slice that needs a remedy: what the profiles show of it, beside what its code does with it. */
final class Patient {
  /** A change that reaches less of the arrays than this may leave the costly slices out. */
  static final double NEARLY_ALL = 0.9;

  private static final double SELDOM = 0.03;
  private static final int MOST_PLACES = 3;

  /** The share of its bytes that one benchmark may lose, which the other fixes tend to make up. */
  private static final double NOISE = 0.002;

  final Hotspots hotspots;
  final GrowingSlice slice;
  final Portion worst;
  final Trail trail;
  final Body body;
  final Handling uses;
  final Givings given;
  final @Nullable Maker maker;

  /** The fewest bytes that an edit must save. */
  final double worthwhile;

  Patient(Portion worst, Hotspots hotspots, double worthwhile) {
    this.worthwhile = worthwhile;
    this.hotspots = hotspots;
    this.slice = worst.slice();
    this.worst = worst;
    this.trail = worst.growing().trail();
    this.body = trail.place().body();
    this.uses = new Handling(slice.holder(), body, hotspots.codebase());
    this.given = uses.givings();
    this.maker = Maker.of(slice.holder(), body, hotspots.codebase());
  }

  Code code() {
    return body.code();
  }

  /** The file of its finding. */
  SourceText reader() {
    return worst.growing().site().body().text();
  }

  String name() {
    return code().quote(trail.slice());
  }

  /** Whether its file may call slices.Grow. */
  boolean hasGrow() {
    return body.file().languageVersion().atLeast(21);
  }

  /** Its slices. What one benchmark gains is not to be paid for by another. */
  Cohorts cohorts(int bufferBytes) {
    Cohorts cohorts = new Cohorts(hasGrow());
    for (Ladder ladder : slice.ladders()) {
      cohorts.add(ladder, bufferBytes);
    }
    for (Map.Entry<Routine, Ladder> each : laddersOfBenchmarks().entrySet()) {
      Cohorts part = new Cohorts(hasGrow());
      part.add(each.getValue(), bufferBytes);
      cohorts.spare(part, NOISE * hotspots.bytesOf(each.getKey()));
    }
    return cohorts;
  }

  /**
   * Its slices, if each were given a first array where it is made, whether or not it then grows.
   *
   * @param made one object for each: its array of that capacity, or else its owner
   */
  Cohorts cohortsOfAll(List<Sample> made, long capacity) {
    Cohorts cohorts = new Cohorts(hasGrow());
    cohorts.addReplacing(slice.ladders(), worst.ladder(), capacity, Sample.objectsOf(made));
    Map<Routine, Long> counts = new HashMap<>();
    for (Sample sample : worst.ladder().isExact() ? made : List.<Sample>of()) {
      Routine benchmark = sample.benchmark();
      if (benchmark != null) {
        counts.merge(benchmark, sample.objects(), Long::sum);
      }
    }
    Map<Routine, Ladder> ladders = laddersOfBenchmarks();
    for (Map.Entry<Routine, Long> each : counts.entrySet()) {
      Ladder own = ladders.get(each.getKey());
      Cohorts part = new Cohorts(hasGrow());
      part.addReplacing(
          own == null ? List.of() : List.of(own), worst.ladder(), capacity, each.getValue());
      cohorts.spare(part, NOISE * hotspots.bytesOf(each.getKey()));
    }
    return cohorts;
  }

  private Map<Routine, Ladder> laddersOfBenchmarks() {
    Map<Routine, NavigableMap<Long, Long>> byBenchmark = new HashMap<>();
    for (Portion portion : slice.portions()) {
      Sample sample = portion.sample();
      Routine benchmark = sample.benchmark();
      if (benchmark != null && portion.ladder() == worst.ladder() && portion.ladder().isExact()) {
        byBenchmark
            .computeIfAbsent(benchmark, unused -> new TreeMap<>())
            .merge(sample.size(), sample.objects(), Long::sum);
      }
    }
    Map<Routine, Ladder> ladders = new HashMap<>();
    for (Map.Entry<Routine, NavigableMap<Long, Long>> each : byBenchmark.entrySet()) {
      ladders.put(each.getKey(), worst.ladder().narrowedTo(each.getValue()));
    }
    return ladders;
  }

  /** How many slices the profiles show. */
  double count() {
    double count = 0;
    for (Ladder ladder : slice.ladders()) {
      for (Climb climb : ladder.climbs()) {
        count += climb.slices();
      }
    }
    return count;
  }

  /** The size of its smallest array in the profiles. */
  long smallest() {
    long smallest = Long.MAX_VALUE;
    for (Portion portion : slice.portions()) {
      smallest = portion.objects() > 0 ? Math.min(smallest, portion.sample().size()) : smallest;
    }
    return smallest;
  }

  /** What the profiles show on the line where a node starts. */
  List<Sample> samplesAt(Body where, Node node) {
    List<Sample> samples = new ArrayList<>();
    for (Placement profile : hotspots.profiles()) {
      samples.addAll(profile.samplesAt(where, node));
    }
    return samples;
  }

  /**
   * The appends inside the calls that grow it. Empty unless all are checked, and grow nothing else.
   */
  List<Trail> appendsUnder(List<Trail> calls) {
    Set<CallPlace> places = new HashSet<>();
    for (Trail call : calls) {
      places.add(call.place());
    }
    Map<CallPlace, Trail> appends = new LinkedHashMap<>();
    for (Portion portion : slice.portions()) {
      CallPlace site = portion.growing().site();
      if (places.contains(portion.growing().trail().place()) && !appends.containsKey(site)) {
        if (portion.growing().depth() > 0 || !hotspots.growsOnly(site, slice)) {
          return List.of();
        }
        appends.put(site, new Trail(slice.holder(), site, site.call().arguments().get(0), true));
      }
    }
    return List.copyOf(appends.values());
  }

  /**
   * Where it is grown, for nearly all of its arrays in a range of sizes. Empty if that is all over.
   */
  List<Trail> growersOf(long leastBytes, long mostBytes) {
    Map<CallPlace, Trail> trails = new LinkedHashMap<>();
    Map<CallPlace, Double> objects = new LinkedHashMap<>();
    double all = 0;
    for (Portion portion : slice.portions()) {
      long size = portion.sample().size();
      if (size >= leastBytes && size <= mostBytes) {
        CallPlace place = portion.growing().trail().place();
        trails.put(place, portion.growing().trail());
        objects.put(place, objects.getOrDefault(place, 0.0) + portion.objects());
        all += portion.objects();
      }
    }
    List<Trail> growers = new ArrayList<>(trails.values());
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

package noalias.profile.growth;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;

/**
 * The bytes that a policy saves the profiled slices. A profile gives each slice's length only
 * within the bounds of its last array.
 *
 * @param expected if the lengths are spread evenly within those bounds
 * @param least if each is where the policy does worst
 * @param spare the expected bytes by which the arrays that stay alive grow
 */
public record Saving(GrowthPolicy policy, double expected, double least, double spare) {
  /** Appends of many elements leave a slice short of full, so it may grow this much sooner. */
  private static final double SOONER = 1.125;

  static Saving of(GrowthPolicy policy, GrowthReplay replay, List<SizeHistogram> histograms) {
    Saving sum = new Saving(policy, 0, 0, 0);
    for (SizeHistogram histogram : histograms) {
      for (GrowthPath path : histogram.growthPaths()) {
        Saving one = ofOne(policy, replay, histogram, path);
        sum =
            new Saving(
                policy,
                sum.expected + path.slices() * one.expected,
                sum.least + path.slices() * one.least,
                sum.spare + path.slices() * histogram.liveShare(path) * one.spare);
      }
    }
    return sum;
  }

  /** The slice goes through the arrays that were seen until the policy applies to one. */
  private static Saving ofOne(
      GrowthPolicy policy, GrowthReplay replay, SizeHistogram histogram, GrowthPath path) {
    boolean onStack = policy.kind() == GrowthPolicy.Kind.STACK;
    long capacity = onStack ? policy.to() : path.start();
    long replaced = path.bytes();
    for (long size : onStack ? List.<Long>of() : path.sizes()) {
      if (policy.wantedAfter(capacity) > 0) {
        break;
      }
      capacity = histogram.arrays().capacityOf(size);
      replaced -= size;
    }
    boolean single = histogram.stride() == GrowthStep.ELEMENTS && histogram.batch() == 1;
    long longest = single || replaced == 0 ? path.most() : Math.round(path.most() * SOONER);
    NavigableMap<Long, GrowthReplay.Cost> costs =
        replay.of(histogram.arrays()).costs(policy, capacity, longest);
    double bytes = 0;
    double spare = 0;
    long end = path.most() + 1;
    for (Map.Entry<Long, GrowthReplay.Cost> step :
        costs.headMap(path.most(), true).descendingMap().entrySet()) {
      long from = Math.max(path.least(), step.getKey());
      double share = (double) Math.max(0, end - from) / (path.most() + 1 - path.least());
      bytes += share * step.getValue().bytes();
      spare += share * Math.max(0, step.getValue().last() - path.last());
      end = from;
    }
    double worst = (double) (replaced - GrowthReplay.at(costs, longest).bytes());
    return new Saving(policy, replaced - bytes, worst, spare);
  }

  /** The same, less what slices pay that the histograms do not show. */
  Saving less(double bytes) {
    return new Saving(policy, expected - bytes, least - bytes, spare);
  }

  /** A byte that stays alive counts against a policy as much as one that is allocated. */
  double net() {
    return expected - spare;
  }
}

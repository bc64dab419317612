package noalias.profile.growth;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Divides a histogram's outgrown arrays among the appends that made them. An append that also made
 * the next larger arrays has most likely outgrown its own, so it is served first.
 *
 * @param <A> what names an append
 */
public final class OutgrownShares<A> {
  private final Map<A, Map<Long, Double>> shares = new HashMap<>();

  /** Takes each append's objects of each size. */
  public OutgrownShares(SizeHistogram histogram, Map<A, Map<Long, Long>> objects) {
    Map<Long, Set<Long>> next = new HashMap<>();
    for (GrowthPath path : histogram.growthPaths()) {
      for (int i = 1; i < path.sizes().size(); i++) {
        next.computeIfAbsent(path.sizes().get(i - 1), unused -> new HashSet<>())
            .add(path.sizes().get(i));
      }
    }
    Set<Long> sizes = new HashSet<>();
    objects.values().forEach(own -> sizes.addAll(own.keySet()));
    for (long size : sizes) {
      divide(size, histogram.outgrownShare(size), next.getOrDefault(size, Set.of()), objects);
    }
  }

  private void divide(long size, double share, Set<Long> next, Map<A, Map<Long, Long>> objects) {
    double all = 0;
    double claimed = 0;
    for (Map<Long, Long> own : objects.values()) {
      all += (double) own.getOrDefault(size, 0L);
      claimed += claim(own, size, next);
    }
    double outgrown = share * all;
    double ofClaimed = claimed == 0 ? 0 : Math.min(1, outgrown / claimed);
    double ofRest =
        outgrown <= claimed || all <= claimed ? 0 : (outgrown - claimed) / (all - claimed);
    objects.forEach(
        (append, own) -> {
          double part = claim(own, size, next) / (double) Math.max(1, own.getOrDefault(size, 0L));
          shares
              .computeIfAbsent(append, unused -> new HashMap<>())
              .put(size, part * ofClaimed + (1 - part) * ofRest);
        });
  }

  private static double claim(Map<Long, Long> own, long size, Set<Long> next) {
    long larger = next.stream().mapToLong(each -> own.getOrDefault(each, 0L)).sum();
    return (double) Math.min(own.getOrDefault(size, 0L), larger);
  }

  /** The share of an append's objects of that size that are arrays which a larger one replaced. */
  public double of(A append, long size) {
    return shares.getOrDefault(append, Map.of()).getOrDefault(size, 0.0);
  }
}

package noalias.rules.hotappend;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import noalias.finding.ProfileFix;
import noalias.profile.growth.PolicySearch;
import noalias.profile.growth.SizeHistogram;
import noalias.profile.match.AllocationSite;
import noalias.profile.match.ArraySample;
import noalias.profile.match.Hotspots;
import noalias.query.Write;
import noalias.query.flow.GrowthHazards;
import noalias.query.flow.SliceHolder;
import org.jspecify.annotations.Nullable;

/**
 * Chooses what to do about a slice. A length or a bound from the code comes first, since it fits
 * every input; then a change of growth, which spares short slices; then a small first capacity.
 */
public final class AdviceChoice {
  /** An edit that saves less than this share of the slice's own bytes is not worth its lines. */
  private static final double LEAST_GAIN = 0.1;

  /** With fewer samples than this, a profile says little of a slice's lengths. */
  private static final int ENOUGH_SAMPLES = 50;

  private final HotSlice hotSlice;
  private final double share;

  private AdviceChoice(HotSlice hotSlice, double share) {
    this.hotSlice = hotSlice;
    this.share = share;
  }

  /**
   * Null for a slice that this run has just sized.
   *
   * @param worst a sample of the append that wastes most on its slice
   * @param share of all bytes, the least that is worth a finding
   * @param fixed the files that this run has written
   */
  public static @Nullable Advice of(
      ArraySample worst, Hotspots hotspots, double share, Set<Path> fixed) {
    AllocationSite growing = worst.growing();
    if (!growing.holderSearch().place().body().isChecked()
        || (growing.container() != null && worst.slice().holder() instanceof SliceHolder.Unnamed)) {
      return LibraryAdvice.outOfReach(worst);
    }
    HotSlice hotSlice = new HotSlice(worst, hotspots);
    AdviceChoice choice = new AdviceChoice(hotSlice, share);
    if (growing.container() != null) {
      return LibraryAdvice.of(hotSlice);
    } else if (choice.seemsNewerThanProfile()) {
      return fixed.contains(hotSlice.body.text().path()) ? null : AdviceText.alreadySized(hotSlice);
    }
    return choice.choose();
  }

  /** Whether its function gives it room that the profile does not show. */
  private boolean seemsNewerThanProfile() {
    for (Write sizing : hotSlice.given.sizings()) {
      Long capacity = SliceStarts.capacityOf(sizing);
      boolean shows =
          capacity != null
              ? hotSlice.arrays().bytesOf(capacity) < hotSlice.smallest()
              : sizing.make() != null && isSampled(sizing);
      if (sizing.code() == hotSlice.code() && !shows) {
        return true;
      }
    }
    return GrowthGuard.isAbove(hotSlice.holderSearch.place());
  }

  private boolean isSampled(Write write) {
    return !hotSlice.samplesAt(hotSlice.body, write.target()).isEmpty();
  }

  private Advice choose() {
    Advice known = KnownLength.advise(hotSlice);
    if (known != null && known.fix() != null) {
      return known;
    } else if (hotSlice.slice.histograms().stream().anyMatch(SizeHistogram::isGuessed)) {
      return AdviceText.general(hotSlice).withoutFix("the size of its elements is not known");
    }
    PolicySearch search = hotSlice.search(hotSlice.given.writes());
    PolicyAdvice policies = new PolicyAdvice(hotSlice, search);
    List<Supplier<@Nullable Advice>> options = new ArrayList<>();
    options.add(() -> FilterBound.advise(hotSlice));
    options.add(() -> StackArray.advise(hotSlice, search));
    policies.savings().forEach(saving -> options.add(() -> policies.advise(saving)));
    Advice unfixed = known;
    boolean small = false;
    for (Supplier<@Nullable Advice> each : options) {
      Advice option = each.get();
      if (option == null || !isWorthwhile(option)) {
        small |= option != null;
      } else if (option.fix() != null) {
        return proved(option);
      } else if (unfixed == null) {
        unfixed = option;
      }
    }
    return unfixed != null ? unfixed : nothingPays(small);
  }

  private Advice proved(Advice advice) {
    GrowthHazards.Hazard hazard = GrowthHazards.of(hotSlice.code(), hotSlice.holderSearch.slice());
    return hazard == null ? advice : advice.stoppedBy(hazard, hotSlice.reader());
  }

  private boolean isWorthwhile(Advice option) {
    long workload = hotSlice.hotspots.bytesOf(hotSlice.worst.sample().benchmark());
    return option.saving() >= LEAST_GAIN * hotSlice.slice.bytes()
        && option.saving() >= ProfileFix.TIMES_A_FINDING * share * (double) workload;
  }

  private Advice nothingPays(boolean small) {
    SizeHistogram histogram = hotSlice.worst.histogram();
    boolean sparse =
        !histogram.isExact() && hotSlice.slice.bytes() < ENOUGH_SAMPLES * (double) histogram.rate();
    return AdviceText.general(hotSlice)
        .withoutFix(
            sparse
                ? "samples are few; try `-memprofilerate=1`"
                : small
                    ? "a guessed capacity saves too little"
                    : "a guessed capacity may cost more");
  }
}

package noalias.rules.hotappend;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import noalias.fix.Fix;
import noalias.fix.preallocate.Preallocation;
import noalias.profile.growth.GrowthPath;
import noalias.profile.growth.SizeHistogram;
import noalias.profile.match.ArraySample;
import noalias.profile.match.HolderSearch;
import noalias.profile.match.LineMapping;
import noalias.profile.match.ProfiledSlice;
import noalias.profile.pprof.PprofFunction;
import noalias.profile.pprof.Sample;
import noalias.query.AppendedSlice;
import noalias.query.DeclarationIndex;
import noalias.query.Interference;
import noalias.query.Nodes;
import noalias.query.Purity;
import noalias.query.flow.SliceHolder;
import noalias.query.length.CountText;
import noalias.query.length.FinalLength;
import noalias.query.length.TripCount;
import noalias.site.AppendSite;
import noalias.syntax.Expr;
import noalias.syntax.Stmt;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** The remedies that take their capacity from the code: a known length, or a filter's bound. */
final class CodeCapacities {
  /** A bound is nearly reached if the slices fill this much of it. */
  private static final double NEARLY = 0.6;

  private final HotSlice hotSlice;
  private final DeclarationIndex code;
  private final AppendedSlice growth;

  private CodeCapacities(HotSlice hotSlice, DeclarationIndex code, AppendedSlice growth) {
    this.hotSlice = hotSlice;
    this.code = code;
    this.growth = growth;
  }

  /** Null unless one function makes nearly all of the slice's arrays. */
  static @Nullable CodeCapacities of(HotSlice hotSlice) {
    Expr.Call call = hotSlice.holderSearch.place().call();

    DeclarationIndex code = hotSlice.body.analysed();
    AppendSite site = code.appendSite(call);
    AppendedSlice growth = site == null ? null : AppendedSlice.of(code, site);
    double inside = 0;
    for (ArraySample portion : hotSlice.slice.portions()) {
      inside +=
          portion.growing().holderSearch().place().body() == hotSlice.body ? portion.bytes() : 0;
    }
    return growth == null || inside < HotSlice.NEARLY_ALL * hotSlice.slice.bytes()
        ? null
        : new CodeCapacities(hotSlice, code, growth);
  }

  @Nullable Advice knownLength() {
    FinalLength length = FinalLength.of(growth);
    if (length == null
        || length.doubt() != null
        || length.fits()
        || length.isTiny()
        || (growth.isBorrowed() && isLentAgain())) {
      return null;
    }
    Fix fix = Preallocation.fix(growth, length);
    boolean here = hotSlice.body.text() == hotSlice.reader();
    return fix == null || !here
        ? null
        : new Advice(
            "preallocate " + CountText.describe(code, length.count()) + " for " + hotSlice.name(),
            Math.round(hotSlice.slice.outgrown()),
            List.of(),
            List.of(),
            fix);
  }

  /**
   * The length of what a loop filters, if that is the loop's count and little of it would be idle.
   */
  @Nullable Advice filter() {
    Stmt loop = growth.loop();
    TripCount trips = TripCount.of(code, loop);
    Expr.Call call = hotSlice.holderSearch.place().call();
    SizeHistogram histogram = hotSlice.worst.histogram();
    StackBuffer buffer = new StackBuffer(hotSlice);
    if (trips == null
        || !growth.isInLoop()
        || growth.isBorrowed()
        || !growth.isOwned()
        || call.spread()
        || call.arguments().size() != 2
        || AppendedSlice.outermostLoop(
                code, call, Objects.requireNonNull(Nodes.loopBody(loop)).start())
            != null
        || trips.count().leaves().size() != 1
        || hotSlice.slice.histograms().size() > 1) {
      return null;
    }
    Expr input = trips.count().leaves().get(0).operand();
    Long fixed = trips.count().fixed();
    long bound = fixed != null ? fixed : longest(input);
    if (!code.source(input).equals(code.quote(input))
        || !Purity.isRepeatable(code, input)
        || !Purity.meansTheSameAt(code, input, call.start())
        || Interference.between(code, input, loop.start(), loop.end())
            == Interference.Change.SEEN) {
      return null;
    }
    double filled = 0;
    for (GrowthPath growthPath : histogram.growthPaths()) {
      filled +=
          growthPath.least() > bound
              ? Double.NEGATIVE_INFINITY
              : growthPath.slices()
                  * Math.min((double) bound, (growthPath.least() + growthPath.most()) / 2.0);
    }
    double slices = hotSlice.count() + buffer.movedSlices();
    double saving = hotSlice.slice.bytes() - slices * histogram.arrays().bytesOf(bound);
    if (bound == 0 || filled < NEARLY * bound * slices || saving <= 0) {
      return null;
    }
    String count = CountText.describe(code, trips.count());
    FixBuilder fixBuilder = new FixBuilder();
    return new ProfileCapacities(hotSlice).first(count, buffer.starters(), buffer, fixBuilder)
        ? Advice.of(
            hotSlice,
            "reserve " + count + " for " + hotSlice.name(),
            saving,
            List.of("most elements pass, but even a short slice would take room for all"),
            fixBuilder)
        : null;
  }

  /**
   * The most elements that an input can have had: its own histogram tells, or else the largest
   * object that its benchmark made. 0 if it is no slice.
   */
  private long longest(Expr input) {
    Type type = code.facts().structureOf(input);
    long size = type instanceof Type.Slice slice ? code.facts().sizeOf(slice.element()) : 0;
    if (size <= 0) {
      return 0;
    }
    LineMapping profile = hotSlice.slice.profiles().iterator().next();
    HolderSearch source =
        profile.trailOf(input, hotSlice.holderSearch.place(), hotSlice.worst.sample());
    List<Sample> arrays = new ArrayList<>();
    ProfiledSlice grown = hotSlice.hotspots.sliceOf(source.holder());
    for (ArraySample portion : grown == null ? List.<ArraySample>of() : grown.portions()) {
      arrays.add(portion.sample());
    }
    if (source.holder() instanceof SliceHolder.Variable variable
        && !variable.local().isParameter()) {
      arrays.addAll(hotSlice.samplesAt(source.place().body(), variable.local().declaration()));
    }
    if (arrays.isEmpty()) {
      arrays.addAll(profile.profile().samples());
      arrays.removeIf(
          sample -> !sample.leaf().pprofFunction().isTest() || isOfAnotherBenchmark(sample));
    }
    long largest = 0;
    for (Sample sample : arrays) {
      largest = Math.max(largest, sample.size());
    }
    return largest / size;
  }

  private boolean isOfAnotherBenchmark(Sample sample) {
    PprofFunction own = hotSlice.worst.sample().benchmark();
    PprofFunction other = sample.benchmark();
    return own != null
        && other != null
        && !other.isMadeByTheToolchain()
        && !other.names().get(0).equals(own.names().get(0));
  }

  /**
   * Whether a parameter or field comes back for more, so that one loop's count is not its length.
   */
  private boolean isLentAgain() {
    Expr owner = hotSlice.holderSearch.slice();
    while (owner instanceof Expr.Selector field && code.facts().symbolOf(field) == null) {
      owner = field.operand().unparen();
    }
    LineMapping profile = hotSlice.slice.profiles().iterator().next();
    HolderSearch lender =
        profile.trailOf(owner, hotSlice.holderSearch.place(), hotSlice.worst.sample());
    return !(lender.holder() instanceof SliceHolder.Variable variable)
        || (lender.place().body() != hotSlice.body
            && lender
                .place()
                .body()
                .repeatsAfter(variable.local().declaration().start(), lender.place().call()));
  }
}

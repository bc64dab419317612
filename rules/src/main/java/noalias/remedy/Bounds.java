package noalias.remedy;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import noalias.hot.GrowingSlice;
import noalias.hot.Portion;
import noalias.inspect.Code;
import noalias.inspect.Growth;
import noalias.inspect.Interference;
import noalias.inspect.Nodes;
import noalias.inspect.Purity;
import noalias.join.Holder;
import noalias.join.Placement;
import noalias.join.Trail;
import noalias.ladder.Climb;
import noalias.ladder.Ladder;
import noalias.length.CountText;
import noalias.length.FinalLength;
import noalias.length.TripCount;
import noalias.patch.Fix;
import noalias.profile.Routine;
import noalias.profile.Sample;
import noalias.site.AppendSite;
import noalias.sizing.Preallocation;
import noalias.syntax.Expr;
import noalias.syntax.Stmt;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** The remedies that take their capacity from the code: a known length, or a filter's bound. */
final class Bounds {
  /** A bound is nearly reached if the slices fill this much of it. */
  private static final double NEARLY = 0.6;

  private final Patient patient;
  private final Code code;
  private final Growth growth;

  private Bounds(Patient patient, Code code, Growth growth) {
    this.patient = patient;
    this.code = code;
    this.growth = growth;
  }

  /** Null unless one function makes nearly all of the slice's arrays. */
  static @Nullable Bounds of(Patient patient) {
    Expr.Call call = patient.trail.place().call();

    Code code = patient.body.analysed();
    AppendSite site = code.appendSite(call);
    Growth growth = site == null ? null : Growth.of(code, site);
    double inside = 0;
    for (Portion portion : patient.slice.portions()) {
      inside += portion.growing().trail().place().body() == patient.body ? portion.bytes() : 0;
    }
    return growth == null || inside < Patient.NEARLY_ALL * patient.slice.bytes()
        ? null
        : new Bounds(patient, code, growth);
  }

  @Nullable Remedy knownLength() {
    FinalLength length = FinalLength.of(growth);
    if (length == null
        || length.doubt() != null
        || length.fits()
        || length.isTiny()
        || (growth.isBorrowed() && isLentAgain())) {
      return null;
    }
    Fix fix = Preallocation.fix(growth, length);
    boolean here = patient.body.text() == patient.reader();
    return fix == null || !here
        ? null
        : new Remedy(
            "preallocate " + CountText.describe(code, length.count()) + " for " + patient.name(),
            Math.round(patient.slice.outgrown()),
            List.of(),
            List.of(),
            fix);
  }

  /**
   * The length of what a loop filters, if that is the loop's count and little of it would be idle.
   */
  @Nullable Remedy filter() {
    Stmt loop = growth.loop();
    TripCount trips = TripCount.of(code, loop);
    Expr.Call call = patient.trail.place().call();
    Ladder ladder = patient.worst.ladder();
    StackBuffer buffer = new StackBuffer(patient);
    if (trips == null
        || !growth.isInLoop()
        || growth.isBorrowed()
        || !growth.isOwned()
        || call.spread()
        || call.arguments().size() != 2
        || Growth.outermostLoop(code, call, Objects.requireNonNull(Nodes.loopBody(loop)).start())
            != null
        || trips.count().leaves().size() != 1
        || patient.slice.ladders().size() > 1) {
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
    for (Climb climb : ladder.climbs()) {
      filled +=
          climb.least() > bound
              ? Double.NEGATIVE_INFINITY
              : climb.slices() * Math.min((double) bound, (climb.least() + climb.most()) / 2.0);
    }
    double slices = patient.count() + buffer.movedSlices();
    double saving = patient.slice.bytes() - slices * ladder.arrays().bytesOf(bound);
    if (bound == 0 || filled < NEARLY * bound * slices || saving <= 0) {
      return null;
    }
    String count = CountText.describe(code, trips.count());
    Prescription prescription = new Prescription();
    return new Sizings(patient).first(count, buffer.starters(), buffer, prescription)
        ? Remedy.of(
            patient,
            "reserve " + count + " for " + patient.name(),
            saving,
            List.of("most elements pass, but even a short slice would take room for all"),
            prescription)
        : null;
  }

  /**
   * The most elements that an input can have had: its own ladder tells, or else the largest object
   * that its benchmark made. 0 if it is no slice.
   */
  private long longest(Expr input) {
    Type type = code.facts().structureOf(input);
    long size = type instanceof Type.Slice slice ? code.facts().sizeOf(slice.element()) : 0;
    if (size <= 0) {
      return 0;
    }
    Placement profile = patient.slice.profiles().iterator().next();
    Trail source = profile.trailOf(input, patient.trail.place(), patient.worst.sample());
    List<Sample> arrays = new ArrayList<>();
    GrowingSlice grown = patient.hotspots.sliceOf(source.holder());
    for (Portion portion : grown == null ? List.<Portion>of() : grown.portions()) {
      arrays.add(portion.sample());
    }
    if (source.holder() instanceof Holder.Variable variable && !variable.local().isParameter()) {
      arrays.addAll(patient.samplesAt(variable.body(), variable.local().declaration()));
    }
    if (arrays.isEmpty()) {
      arrays.addAll(profile.profile().samples());
      arrays.removeIf(sample -> !sample.leaf().routine().isTest() || isOfAnotherBenchmark(sample));
    }
    long largest = 0;
    for (Sample sample : arrays) {
      largest = Math.max(largest, sample.size());
    }
    return largest / size;
  }

  private boolean isOfAnotherBenchmark(Sample sample) {
    Routine own = patient.worst.sample().benchmark();
    Routine other = sample.benchmark();
    return own != null
        && other != null
        && !other.isMadeByTheToolchain()
        && !other.names().get(0).equals(own.names().get(0));
  }

  /**
   * Whether a parameter or field comes back for more, so that one loop's count is not its length.
   */
  private boolean isLentAgain() {
    Expr owner = patient.trail.slice();
    while (owner instanceof Expr.Selector field && code.facts().symbolOf(field) == null) {
      owner = field.operand().unparen();
    }
    Placement profile = patient.slice.profiles().iterator().next();
    Trail lender = profile.trailOf(owner, patient.trail.place(), patient.worst.sample());
    return !(lender.holder() instanceof Holder.Variable variable)
        || (lender.place().body() != patient.body
            && variable
                .body()
                .repeatsAfter(variable.local().declaration().start(), lender.place().call()));
  }
}

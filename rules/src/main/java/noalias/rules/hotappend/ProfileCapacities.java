package noalias.rules.hotappend;

import java.util.List;
import noalias.fix.rewrite.Rewrite;
import noalias.profile.growth.CapacityPolicy;
import noalias.profile.growth.GrowthStep;
import noalias.profile.growth.PolicyReplay;
import noalias.profile.growth.PolicySearch;
import noalias.profile.growth.Saving;
import noalias.profile.growth.SizeHistogram;
import noalias.profile.match.HolderSearch;
import noalias.profile.match.SourceDeclaration;
import noalias.profile.pprof.Sample;
import noalias.query.ArraySizes;
import noalias.query.Nodes;
import noalias.query.Write;
import noalias.query.flow.SliceHolder;
import noalias.query.flow.SliceMentions.Exposure;
import noalias.syntax.Expr;
import noalias.syntax.Spans;
import noalias.types.MemberLookup;
import org.jspecify.annotations.Nullable;

/** The remedies that take their capacities from the histogram, each at the place that suits it. */
final class ProfileCapacities {
  /**
   * Sizing a field where its struct is made reads better, which is worth this much of the saving.
   */
  private static final double NEARLY = 0.8;

  /** A change of growth takes more reading than a first capacity, so it must save more. */
  private static final int LINES_OF_A_CHANGE = 4;

  private final HotSlice hotSlice;
  private final ArraySizes arrays;

  ProfileCapacities(HotSlice hotSlice) {
    this.hotSlice = hotSlice;
    this.arrays = hotSlice.worst.histogram().arrays();
  }

  /** For a slice that starts without room. Null if no sizing gains. */
  @Nullable Advice fromEmpty() {
    StructConstruction maker = hotSlice.maker;
    StackBuffer buffer = new StackBuffer(hotSlice);
    PolicyReplay policyReplay = buffer.policyReplay();
    PolicySearch search = new PolicySearch(policyReplay).leapingIf(!hotSlice.given.losesRoom());
    Saving guarded =
        buffer.hidesSlices()
            ? search.growth(0, buffer.capacity())
            : mayMissFirstArray()
                ? search.growth(0, 1)
                : search.either(LINES_OF_A_CHANGE * hotSlice.worthwhile);
    Advice best = atAppends(guarded, buffer);
    if (best != null && best.fix() == null) {
      Saving late = search.lateLeap(buffer.hidesSlices() ? buffer.capacity() : 1);
      FixBuilder once = new FixBuilder();
      if (late.expected() > 0 && LoopGuard.write(hotSlice, late.sizing(), once)) {
        best = advice(late, once);
      }
    }
    Advice early =
        hotSlice.slice.holder() instanceof SliceHolder.Variable
            ? buffer.enlarged()
            : maker == null ? null : whereMade(maker);
    return early != null
            && (best == null || early.saving() >= best.saving() * NEARLY || best.fix() == null)
        ? early
        : best;
  }

  /** Whether it may well have an array before its first append, where a first capacity is idle. */
  private boolean mayMissFirstArray() {
    SizeHistogram histogram = hotSlice.worst.histogram();
    boolean seenEmpty =
        histogram.isExact()
            && histogram.stride() == GrowthStep.ELEMENTS
            && hotSlice.smallest() <= arrays.bytesOf(1);

    return hotSlice.given.mayStartFull() && (!seenEmpty || hotSlice.given.isDeclaredFull());
  }

  /** For a slice that one make gives a constant capacity. */
  @Nullable Advice fromConstant(Write write, Expr.Call make, long capacity) {
    Expr size = Nodes.last(make.arguments());
    SourceDeclaration body = hotSlice.hotspots.sourceIndex().bodyOf(write.code());
    List<Sample> made = hotSlice.samplesAt(body, make);
    made.removeIf(sample -> sample.size() != arrays.bytesOf(capacity));
    PolicySearch search =
        new PolicySearch(hotSlice.policyReplay(0)).leapingIf(!hotSlice.given.losesRoom());
    Advice later = atAppends(search.growth(0, capacity), null);
    // An array that the profile does not show is on the stack, where it costs nothing.
    if (!allGrow(made)
        || make.arguments().size() < 3
        || !(size instanceof Expr.Literal)
        || hotSlice.slice.histograms().size() > 1) {
      return later;
    }
    Saving saving = new PolicySearch(hotSlice.cohortsOfAll(made, capacity)).first(capacity);
    if (saving.expected() <= 0 || (later != null && saving.expected() < later.saving() * NEARLY)) {
      return later;
    }
    FixBuilder fixBuilder = new FixBuilder();
    fixBuilder.rewriteOf(body).replace(size, Long.toString(saving.sizing().first()));
    return advice(saving, fixBuilder);
  }

  private @Nullable Advice atAppends(Saving saving, @Nullable StackBuffer buffer) {
    if (saving.expected() <= 0) {
      return null;
    }
    Advice atCalls = advice(saving, guards(saving.sizing(), buffer, false));
    return atCalls.fix() != null ? atCalls : advice(saving, guards(saving.sizing(), buffer, true));
  }

  /**
   * Empty if some guard cannot be written.
   *
   * @param inside whether they go into the helpers that append, and not above the calls of those
   */
  private FixBuilder guards(CapacityPolicy sizing, @Nullable StackBuffer buffer, boolean inside) {
    FixBuilder fixBuilder = new FixBuilder();
    boolean written = sizing.first() == 0;
    if (!written && buffer != null && !(inside && buffer.mayHideFirstArrays())) {
      List<HolderSearch> starters =
          inside ? hotSlice.appendsUnder(buffer.starters()) : buffer.starters();
      written = first(Long.toString(sizing.first()), starters, buffer, fixBuilder);
    }
    if (sizing.changesGrowth()) {
      long from = arrays.bytesOf(sizing.doubles() ? ArraySizes.DOUBLING_ENDS : sizing.leapAt()) + 1;
      List<HolderSearch> growers = hotSlice.growersOf(from, Long.MAX_VALUE);
      growers = inside ? hotSlice.appendsUnder(growers) : growers;
      written &= !growers.isEmpty();
      for (HolderSearch grower : growers) {
        Guard guard = Guard.above(grower, fixBuilder);
        written &= guard != null && guard.growth(sizing, hotSlice.hasGrow());
      }
    }
    return written ? fixBuilder : new FixBuilder();
  }

  /** Gives the slice its first array at each append that may be the first. */
  boolean first(
      String capacity, List<HolderSearch> appends, StackBuffer buffer, FixBuilder fixBuilder) {
    List<HolderSearch> starters = appends;
    for (HolderSearch starter : appends) {
      boolean leads = hotSlice.maker != null && hotSlice.maker.isFollowedBy(starter.place());
      starters = leads && starters.size() > 1 ? List.of(starter) : starters;
    }
    boolean nilIsSeen = !hotSlice.uses.getsNoFurtherThan(Exposure.THREADED);
    boolean written = !starters.isEmpty();
    for (HolderSearch starter : starters) {
      Guard guard = Guard.above(starter, fixBuilder);
      written &=
          guard != null
              && (buffer.declareAbove(guard, capacity, fixBuilder)
                  || guard.first(capacity, hotSlice.given.mayStartEmpty(), nilIsSeen));
    }
    return written;
  }

  /** Only where the profile counts the structs, since each pays, and where nil cannot be told. */
  private @Nullable Advice whereMade(StructConstruction maker) {
    Expr old = null;
    boolean empty = false;
    for (Write write : hotSlice.given.writes()) {
      if (write.code() == maker.body().code()
          && Spans.contains(maker.node(), write.target().start())) {
        old = write.value();
        empty = write.isEmptyButNotNil();
      }
    }
    List<Sample> made = maker.made(hotSlice);
    if (!(maker.node() instanceof Expr.Composite literal)
        || !(hotSlice.slice.holder() instanceof SliceHolder.StructField field)
        || (!empty && (old != null || !hotSlice.uses.getsNoFurtherThan(Exposure.THREADED)))
        || !allGrow(made)) {
      return null;
    }
    Saving saving = new PolicySearch(hotSlice.cohortsOfAll(made, 0)).first(0);
    MemberLookup member =
        MemberLookup.find(maker.type(), field.name(), maker.body().file().owner().path());
    if (saving.expected() <= 0 || member == null) {
      return null;
    }
    FixBuilder fixBuilder = new FixBuilder();
    Rewrite rewrite = fixBuilder.rewriteOf(maker.body());
    String make =
        rewrite.words().make(member.type(), Long.toString(saving.sizing().first()), literal);
    if (old != null) {
      rewrite.replace(old, make);
    } else if (!KeyedLiteral.add(maker.body().code(), rewrite, literal, field.name(), make)) {
      return null;
    }
    Advice advice = advice(saving, fixBuilder);
    return advice.fix() == null ? null : advice;
  }

  /** Whether as many were made as grew. Otherwise those that stay short would pay. */
  private boolean allGrow(List<Sample> samples) {
    double made = Sample.objectsOf(samples);
    return made >= hotSlice.count() * NEARLY && made * NEARLY <= hotSlice.count();
  }

  private Advice advice(Saving saving, FixBuilder fixBuilder) {
    String action = PolicyText.action(hotSlice.name(), saving.sizing());
    return Advice.sized(hotSlice, action, saving, fixBuilder);
  }
}

package noalias.remedy;

import java.util.List;
import noalias.inspect.Nodes;
import noalias.join.Holder;
import noalias.join.Trail;
import noalias.ladder.ArraySizes;
import noalias.ladder.Cohorts;
import noalias.ladder.Ladder;
import noalias.ladder.Saving;
import noalias.ladder.Sizing;
import noalias.ladder.SizingSearch;
import noalias.ladder.Stride;
import noalias.profile.Sample;
import noalias.remedy.Handling.Exposure;
import noalias.rewrite.Rewrite;
import noalias.syntax.Expr;
import noalias.syntax.Spans;
import noalias.types.MemberLookup;
import org.jspecify.annotations.Nullable;

/** The remedies that take their capacities from the ladder, each at the place that suits it. */
final class Sizings {
  /**
   * Sizing a field where its struct is made reads better, which is worth this much of the saving.
   */
  private static final double NEARLY = 0.8;

  /** A change of growth takes more reading than a first capacity, so it must save more. */
  private static final int LINES_OF_A_CHANGE = 4;

  private final Patient patient;
  private final ArraySizes arrays;

  Sizings(Patient patient) {
    this.patient = patient;
    this.arrays = patient.worst.ladder().arrays();
  }

  /** For a slice that starts without room. Null if no sizing gains. */
  @Nullable Remedy fromEmpty() {
    Maker maker = patient.maker;
    StackBuffer buffer = new StackBuffer(patient);
    Cohorts cohorts = buffer.cohorts();
    SizingSearch search = new SizingSearch(cohorts).leapingIf(!patient.given.losesRoom());
    Saving guarded =
        buffer.hidesSlices()
            ? search.growth(0, buffer.capacity())
            : mayMissFirstArray()
                ? search.growth(0, 1)
                : search.either(LINES_OF_A_CHANGE * patient.worthwhile);
    Remedy best = atAppends(guarded, buffer);
    if (best != null && best.fix() == null) {
      Saving late = search.lateLeap(buffer.hidesSlices() ? buffer.capacity() : 1);
      Prescription once = new Prescription();
      if (late.expected() > 0 && LoopGuard.write(patient, late.sizing(), once)) {
        best = remedy(late, once);
      }
    }
    Remedy early =
        patient.slice.holder() instanceof Holder.Variable
            ? buffer.enlarged()
            : maker == null ? null : whereMade(maker);
    return early != null
            && (best == null || early.saving() >= best.saving() * NEARLY || best.fix() == null)
        ? early
        : best;
  }

  /** Whether it may well have an array before its first append, where a first capacity is idle. */
  private boolean mayMissFirstArray() {
    Ladder ladder = patient.worst.ladder();
    boolean seenEmpty =
        ladder.isExact()
            && ladder.stride() == Stride.ELEMENTS
            && patient.smallest() <= arrays.bytesOf(1);

    return patient.given.mayStartFull() && (!seenEmpty || patient.given.isDeclaredFull());
  }

  /** For a slice that one make gives a constant capacity. */
  @Nullable Remedy fromConstant(Giving write, Expr.Call make, long capacity) {
    Expr size = Nodes.last(make.arguments());
    List<Sample> made = patient.samplesAt(write.body(), make);
    made.removeIf(sample -> sample.size() != arrays.bytesOf(capacity));
    SizingSearch search =
        new SizingSearch(patient.cohorts(0)).leapingIf(!patient.given.losesRoom());
    Remedy later = atAppends(search.growth(0, capacity), null);
    // An array that the profile does not show is on the stack, where it costs nothing.
    if (!allGrow(made)
        || make.arguments().size() < 3
        || !(size instanceof Expr.Literal)
        || patient.slice.ladders().size() > 1) {
      return later;
    }
    Saving saving = new SizingSearch(patient.cohortsOfAll(made, capacity)).first(capacity);
    if (saving.expected() <= 0 || (later != null && saving.expected() < later.saving() * NEARLY)) {
      return later;
    }
    Prescription prescription = new Prescription();
    prescription.rewriteOf(write.body()).replace(size, Long.toString(saving.sizing().first()));
    return remedy(saving, prescription);
  }

  private @Nullable Remedy atAppends(Saving saving, @Nullable StackBuffer buffer) {
    if (saving.expected() <= 0) {
      return null;
    }
    Remedy atCalls = remedy(saving, guards(saving.sizing(), buffer, false));
    return atCalls.fix() != null ? atCalls : remedy(saving, guards(saving.sizing(), buffer, true));
  }

  /**
   * Empty if some guard cannot be written.
   *
   * @param inside whether they go into the helpers that append, and not above the calls of those
   */
  private Prescription guards(Sizing sizing, @Nullable StackBuffer buffer, boolean inside) {
    Prescription prescription = new Prescription();
    boolean written = sizing.first() == 0;
    if (!written && buffer != null && !(inside && buffer.mayHideFirstArrays())) {
      List<Trail> starters = inside ? patient.appendsUnder(buffer.starters()) : buffer.starters();
      written = first(Long.toString(sizing.first()), starters, buffer, prescription);
    }
    if (sizing.changesGrowth()) {
      long from = arrays.bytesOf(sizing.doubles() ? ArraySizes.DOUBLING_ENDS : sizing.leapAt()) + 1;
      List<Trail> growers = patient.growersOf(from, Long.MAX_VALUE);
      growers = inside ? patient.appendsUnder(growers) : growers;
      written &= !growers.isEmpty();
      for (Trail grower : growers) {
        Guard guard = Guard.above(grower, prescription);
        written &= guard != null && guard.growth(sizing, patient.hasGrow());
      }
    }
    return written ? prescription : new Prescription();
  }

  /** Gives the slice its first array at each append that may be the first. */
  boolean first(
      String capacity, List<Trail> appends, StackBuffer buffer, Prescription prescription) {
    List<Trail> starters = appends;
    for (Trail starter : appends) {
      boolean leads = patient.maker != null && patient.maker.isFollowedBy(starter.place());
      starters = leads && starters.size() > 1 ? List.of(starter) : starters;
    }
    boolean nilIsSeen = !patient.uses.getsNoFurtherThan(Exposure.THREADED);
    boolean written = !starters.isEmpty();
    for (Trail starter : starters) {
      Guard guard = Guard.above(starter, prescription);
      written &=
          guard != null
              && (buffer.declareAbove(guard, capacity, prescription)
                  || guard.first(capacity, patient.given.mayStartEmpty(), nilIsSeen));
    }
    return written;
  }

  /** Only where the profile counts the structs, since each pays, and where nil cannot be told. */
  private @Nullable Remedy whereMade(Maker maker) {
    Expr old = null;
    for (Giving write : patient.given.writes()) {
      boolean inside =
          write.body() == maker.body() && Spans.contains(maker.node(), write.expression().start());
      old = inside ? write.value() : old;
    }
    boolean empty = old != null && Givings.isEmpty(old, maker.body().facts());
    List<Sample> made = maker.made(patient);
    if (!(maker.node() instanceof Expr.Composite literal)
        || !(patient.slice.holder() instanceof Holder.StructField field)
        || (!empty && (old != null || !patient.uses.getsNoFurtherThan(Exposure.THREADED)))
        || !allGrow(made)) {
      return null;
    }
    Saving saving = new SizingSearch(patient.cohortsOfAll(made, 0)).first(0);
    MemberLookup member =
        MemberLookup.find(maker.type(), field.name(), maker.body().file().owner().path());
    if (saving.expected() <= 0 || member == null) {
      return null;
    }
    Prescription prescription = new Prescription();
    Rewrite rewrite = prescription.rewriteOf(maker.body());
    String make =
        rewrite.words().make(member.type(), Long.toString(saving.sizing().first()), literal);
    if (old != null) {
      rewrite.replace(old, make);
    } else if (!KeyedLiteral.add(maker.body().code(), rewrite, literal, field.name(), make)) {
      return null;
    }
    Remedy remedy = remedy(saving, prescription);
    return remedy.fix() == null ? null : remedy;
  }

  /** Whether as many were made as grew. Otherwise those that stay short would pay. */
  private boolean allGrow(List<Sample> samples) {
    double made = Sample.objectsOf(samples);
    return made >= patient.count() * NEARLY && made * NEARLY <= patient.count();
  }

  private Remedy remedy(Saving saving, Prescription prescription) {
    String action = Wording.action(patient.name(), saving.sizing());
    return Remedy.sized(patient, action, saving, prescription);
  }
}

package noalias.remedy;

import static noalias.storage.GrownSlice.BUFFER_BYTES;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import noalias.facts.Local;
import noalias.facts.Occurrence;
import noalias.facts.Role;
import noalias.hot.Portion;
import noalias.inspect.Code;
import noalias.inspect.Nodes;
import noalias.join.CallPlace;
import noalias.join.Holder;
import noalias.join.Trail;
import noalias.ladder.ArraySizes;
import noalias.ladder.Climb;
import noalias.ladder.Cohorts;
import noalias.ladder.Ladder;
import noalias.ladder.Saving;
import noalias.ladder.SizingSearch;
import noalias.profile.Sample;
import noalias.remedy.Handling.Exposure;
import noalias.rewrite.Rewrite;
import noalias.storage.GrownSlice;
import noalias.syntax.Expr;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * The first elements of a local slice may be on the stack. A slice that ends there is in no ladder,
 * yet would pay for a first capacity. If it is returned, the profile has it at the return.
 */
final class StackBuffer {
  /** A larger array would stay on the stack too, but is cleared on every call. */
  private static final int MOST_BYTES_TO_CLEAR = 16 << 10;

  /** For each slice seen, the unseen ones that are taken to lose their buffer to a fix. */
  private static final int UNSEEN_FOR_EACH_SEEN = 4;

  private final Patient patient;
  private final @Nullable Local local;
  private final ArraySizes arrays;
  private final boolean inUse;
  private final List<Sample> moved = new ArrayList<>();
  private boolean inlined;

  StackBuffer(Patient patient) {
    this.patient = patient;
    this.local =
        patient.slice.holder() instanceof Holder.Variable variable
                && !variable.local().isParameter()
            ? variable.local()
            : null;
    this.arrays = patient.worst.ladder().arrays();
    boolean appended = false;
    for (Portion portion : patient.slice.portions()) {
      inlined |= portion.sample().leaf().inlinedInto() != null;
      appended |=
          portion.growing().site().equals(portion.growing().trail().place())
              && !portion.growing().site().call().spread();
    }
    this.inUse = local != null && appended && mayHideFirstArrays();
    for (Occurrence use : local != null && inUse ? local.occurrences() : List.<Occurrence>of()) {
      if (use.role() == Role.RETURNED || use.role() == Role.COPIED) {
        moved.addAll(patient.samplesAt(patient.body, use.user()));
      }
    }
    moved.removeIf(sample -> sample.size() > BUFFER_BYTES);
  }

  /** Whether no array was seen that would fit a buffer, though some element would. */
  boolean mayHideFirstArrays() {
    return arrays.size() <= BUFFER_BYTES && patient.smallest() > BUFFER_BYTES;
  }

  long capacity() {
    return GrownSlice.bufferLength(arrays.size());
  }

  /** Whether any number of slices may have ended in the buffer unseen. */
  boolean hidesSlices() {
    return inUse && (inlined || patient.uses.getsNoFurtherThan(Exposure.SEEN));
  }

  /** How many are seen to have ended in the buffer. */
  double movedSlices() {
    return Sample.objectsOf(moved);
  }

  /** The slices of the ladders, and those that ended in the buffer, which a fix takes away. */
  Cohorts cohorts() {
    if (!inUse) {
      return patient.cohorts(0);
    }
    Cohorts cohorts = patient.cohorts(BUFFER_BYTES);
    Ladder ladder = patient.worst.ladder();
    for (Sample sample : moved) {
      // Two of the smallest arrays may have shared each object.
      long copies = arrays.pointers() || sample.size() > ArraySizes.TINY_BLOCK ? 1 : 2;
      cohorts.addShort(
          ladder,
          Math.max(1, sample.size() / arrays.size()),
          sample.size() / copies,
          (double) sample.objects() * copies);
    }
    cohorts.addShort(ladder, capacity(), 0, inlined ? UNSEEN_FOR_EACH_SEEN * patient.count() : 0);
    return cohorts;
  }

  /** The appends that can find the slice without an array. */
  List<Trail> starters() {
    List<Trail> appends = new ArrayList<>();
    Code code = patient.code();
    for (Giving write : local == null ? List.<Giving>of() : patient.given.writes()) {
      if (write.value() instanceof Expr.Call call
          && patient.given.isExtendedBy(call, patient.body)) {
        appends.add(
            new Trail(
                patient.slice.holder(),
                new CallPlace(patient.body, call),
                write.expression(),
                true));
      }
    }
    Stmt first = appends.isEmpty() ? null : code.listed(appends.get(0).place().call());
    if (first != null
        && !appends.get(0).place().call().spread()
        && Spans.contains(
            Objects.requireNonNull(code.parent(first)), Nodes.last(appends).place().start())) {
      return appends.subList(0, 1);
    }
    long largestFirst = patient.smallest();
    for (Climb climb : patient.worst.ladder().climbs()) {
      largestFirst =
          climb.start() == 0 ? Math.max(largestFirst, climb.sizes().get(0)) : largestFirst;
    }
    // A sampled profile has few of the smallest arrays, so there all count.
    boolean seen = !inUse && patient.worst.ladder().isExact();
    return patient.growersOf(0, seen ? largestFirst : Long.MAX_VALUE);
  }

  /** Sizes the declaration, if the append that follows it comes whenever that does. */
  boolean declareAbove(Guard guard, String capacity, Prescription prescription) {
    Stmt declaration = declaration();
    if (declaration == null || !guard.alwaysAdds()) {
      return false;
    }
    List<Stmt> siblings = Nodes.statements(patient.code().parent(declaration));
    boolean next =
        Spans.indexAt(siblings, guard.statement().start())
                == Spans.indexAt(siblings, declaration.start()) + 1
            && Nodes.same(
                patient.code().parent(declaration), patient.code().parent(guard.statement()));
    return next && declare(declaration, capacity, prescription);
  }

  /** A constant make for a slice that never leaves its function is a larger buffer, and is free. */
  @Nullable Remedy enlarged() {
    Stmt declaration = declaration();
    if (declaration == null
        || !patient.uses.getsNoFurtherThan(Exposure.ELEMENTS)
        || patient.slice.ladders().size() > 1) {
      return null;
    }

    Saving saving =
        new SizingSearch(patient.cohorts(BUFFER_BYTES).onStack())
            .first(capacity(), MOST_BYTES_TO_CLEAR / arrays.size());
    Prescription prescription = new Prescription();
    if (saving.expected() <= 0
        || !declare(declaration, Long.toString(saving.sizing().first()), prescription)) {
      return null;
    }
    String action = Wording.action(patient.name(), saving.sizing()) + ", on the stack,";
    return Remedy.of(patient, action, saving.expected(), List.of(Wording.FREE), prescription);
  }

  /** The statement that declares the local, and nothing else, with no room. */
  private @Nullable Stmt declaration() {
    if (local == null || local.isResult()) {
      return null;
    }
    Stmt statement = patient.code().listed(local.declaration());
    Expr value = patient.given.writes().get(0).value();
    boolean empty =
        value == null
            ? statement instanceof Stmt.Declaration
            : Givings.isEmpty(value, patient.code().facts());
    return statement != null && empty && Nodes.declaresOne(statement) ? statement : null;
  }

  private boolean declare(Stmt declaration, String capacity, Prescription prescription) {
    Rewrite rewrite = prescription.rewriteOf(patient.body);
    if (local == null || !rewrite.remarks().isPlain(declaration)) {
      return false;
    }
    rewrite.replace(
        declaration,
        local.name() + " := " + rewrite.words().make(local.type(), capacity, declaration));
    return true;
  }
}

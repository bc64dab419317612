package noalias.rules.hotappend;

import static noalias.site.storage.GrownSlice.BUFFER_BYTES;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import noalias.fix.rewrite.Rewrite;
import noalias.profile.growth.GrowthPath;
import noalias.profile.growth.PolicyReplay;
import noalias.profile.growth.PolicySearch;
import noalias.profile.growth.Saving;
import noalias.profile.growth.SizeHistogram;
import noalias.profile.match.ArraySample;
import noalias.profile.match.HolderSearch;
import noalias.profile.match.SourceCall;
import noalias.profile.pprof.Sample;
import noalias.query.ArraySizes;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.Write;
import noalias.query.flow.SliceHolder;
import noalias.query.flow.SliceMentions.Exposure;
import noalias.site.facts.Local;
import noalias.site.facts.Occurrence;
import noalias.site.facts.Role;
import noalias.site.storage.GrownSlice;
import noalias.syntax.Expr;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * The first elements of a local slice may be on the stack. A slice that ends there is in no
 * histogram, yet would pay for a first capacity. If it is returned, the profile has it at the
 * return.
 */
final class StackBuffer {
  /** A larger array would stay on the stack too, but is cleared on every call. */
  private static final int MOST_BYTES_TO_CLEAR = 16 << 10;

  /** For each slice seen, the unseen ones that are taken to lose their buffer to a fix. */
  private static final int UNSEEN_FOR_EACH_SEEN = 4;

  private final HotSlice hotSlice;
  private final @Nullable Local local;
  private final ArraySizes arrays;
  private final boolean inUse;
  private final List<Sample> moved = new ArrayList<>();
  private boolean inlined;

  StackBuffer(HotSlice hotSlice) {
    this.hotSlice = hotSlice;
    this.local =
        hotSlice.slice.holder() instanceof SliceHolder.Variable variable
                && !variable.local().isParameter()
            ? variable.local()
            : null;
    this.arrays = hotSlice.worst.histogram().arrays();
    boolean appended = false;
    for (ArraySample portion : hotSlice.slice.portions()) {
      inlined |= portion.sample().leaf().inlinedInto() != null;
      appended |=
          portion.growing().site().equals(portion.growing().holderSearch().place())
              && !portion.growing().site().call().spread();
    }
    this.inUse = local != null && appended && mayHideFirstArrays();
    for (Occurrence use : local != null && inUse ? local.occurrences() : List.<Occurrence>of()) {
      if (use.role() == Role.RETURNED || use.role() == Role.COPIED) {
        moved.addAll(hotSlice.samplesAt(hotSlice.body, use.user()));
      }
    }
    moved.removeIf(sample -> sample.size() > BUFFER_BYTES);
  }

  /** Whether no array was seen that would fit a buffer, though some element would. */
  boolean mayHideFirstArrays() {
    return arrays.size() <= BUFFER_BYTES && hotSlice.smallest() > BUFFER_BYTES;
  }

  long capacity() {
    return GrownSlice.bufferLength(arrays.size());
  }

  /** Whether any number of slices may have ended in the buffer unseen. */
  boolean hidesSlices() {
    return inUse && (inlined || hotSlice.uses.getsNoFurtherThan(Exposure.SEEN));
  }

  /** How many are seen to have ended in the buffer. */
  double movedSlices() {
    return Sample.objectsOf(moved);
  }

  /** The slices of the histograms, and those that ended in the buffer, which a fix takes away. */
  PolicyReplay policyReplay() {
    if (!inUse) {
      return hotSlice.policyReplay(0);
    }
    PolicyReplay policyReplay = hotSlice.policyReplay(BUFFER_BYTES);
    SizeHistogram histogram = hotSlice.worst.histogram();
    for (Sample sample : moved) {
      // Two of the smallest arrays may have shared each object.
      long copies = arrays.pointers() || sample.size() > ArraySizes.TINY_BLOCK ? 1 : 2;
      policyReplay.addShort(
          histogram,
          Math.max(1, sample.size() / arrays.size()),
          sample.size() / copies,
          (double) sample.objects() * copies);
    }
    policyReplay.addShort(
        histogram, capacity(), 0, inlined ? UNSEEN_FOR_EACH_SEEN * hotSlice.count() : 0);
    return policyReplay;
  }

  /** The appends that can find the slice without an array. */
  List<HolderSearch> starters() {
    List<HolderSearch> appends = new ArrayList<>();
    DeclarationIndex code = hotSlice.code();
    for (Write write : local == null ? List.<Write>of() : hotSlice.given.writes()) {
      if (write.value() instanceof Expr.Call call && hotSlice.given.isExtendedBy(write)) {
        appends.add(
            new HolderSearch(
                hotSlice.slice.holder(),
                new SourceCall(hotSlice.body, call),
                write.target(),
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
    long largestFirst = hotSlice.smallest();
    for (GrowthPath growthPath : hotSlice.worst.histogram().growthPaths()) {
      largestFirst =
          growthPath.start() == 0
              ? Math.max(largestFirst, growthPath.sizes().get(0))
              : largestFirst;
    }
    // A sampled profile has few of the smallest arrays, so there all count.
    boolean seen = !inUse && hotSlice.worst.histogram().isExact();
    return hotSlice.growersOf(0, seen ? largestFirst : Long.MAX_VALUE);
  }

  /** Sizes the declaration, if the append that follows it comes whenever that does. */
  boolean declareAbove(Guard guard, String capacity, FixBuilder fixBuilder) {
    Stmt declaration = declaration();
    if (declaration == null || !guard.alwaysAdds()) {
      return false;
    }
    List<Stmt> siblings = Nodes.statements(hotSlice.code().parent(declaration));
    boolean next =
        Spans.indexAt(siblings, guard.statement().start())
                == Spans.indexAt(siblings, declaration.start()) + 1
            && Nodes.same(
                hotSlice.code().parent(declaration), hotSlice.code().parent(guard.statement()));
    return next && declare(declaration, capacity, fixBuilder);
  }

  /** A constant make for a slice that never leaves its function is a larger buffer, and is free. */
  @Nullable Advice enlarged() {
    Stmt declaration = declaration();
    if (declaration == null
        || !hotSlice.uses.getsNoFurtherThan(Exposure.ELEMENTS)
        || hotSlice.slice.histograms().size() > 1) {
      return null;
    }

    Saving saving =
        new PolicySearch(hotSlice.policyReplay(BUFFER_BYTES).onStack())
            .first(capacity(), MOST_BYTES_TO_CLEAR / arrays.size());
    FixBuilder fixBuilder = new FixBuilder();
    if (saving.expected() <= 0
        || !declare(declaration, Long.toString(saving.sizing().first()), fixBuilder)) {
      return null;
    }
    String action = PolicyText.action(hotSlice.name(), saving.sizing()) + ", on the stack,";
    return Advice.of(hotSlice, action, saving.expected(), List.of(PolicyText.FREE), fixBuilder);
  }

  /** The statement that declares the local, and nothing else, with no room. */
  private @Nullable Stmt declaration() {
    if (local == null || local.isResult()) {
      return null;
    }
    Stmt statement = hotSlice.code().listed(local.declaration());
    Write first = hotSlice.given.writes().get(0);
    boolean empty =
        first.value() == null ? statement instanceof Stmt.Declaration : first.isEmptyButNotNil();
    return statement != null && empty && Nodes.declaresOne(statement) ? statement : null;
  }

  private boolean declare(Stmt declaration, String capacity, FixBuilder fixBuilder) {
    Rewrite rewrite = fixBuilder.rewriteOf(hotSlice.body);
    if (local == null || !rewrite.attachedComments().isPlain(declaration)) {
      return false;
    }
    rewrite.replace(
        declaration,
        local.name() + " := " + rewrite.words().make(local.type(), capacity, declaration));
    return true;
  }
}

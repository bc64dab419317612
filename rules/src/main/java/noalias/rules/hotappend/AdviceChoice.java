package noalias.rules.hotappend;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import noalias.finding.Related;
import noalias.profile.match.AllocationSite;
import noalias.profile.match.ArraySample;
import noalias.profile.match.Hotspots;
import noalias.profile.match.SourceDeclaration;
import noalias.query.Nodes;
import noalias.query.Write;
import noalias.query.flow.SliceHolder;
import noalias.query.flow.SliceMentions.Exposure;
import noalias.resolve.Builtin;
import noalias.site.facts.Facts;
import noalias.source.SourceText;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the remedy for a slice: a length that the code knows, or else what its histogram favours.
 */
public final class AdviceChoice {
  /** A sizing that saves less than this share of the slice's own bytes is not worth its lines. */
  private static final double LEAST_GAIN = 0.04;

  /** Reuse is advised from this many slices on, if they take this many bytes each. */
  private static final int AGAIN_AND_AGAIN = 10;

  private static final int LEAST_BYTES_TO_REUSE = 128;

  private final HotSlice hotSlice;
  private final SourceText reader;
  private final @Nullable StructConstruction maker;

  private AdviceChoice(HotSlice hotSlice) {
    this.hotSlice = hotSlice;
    this.reader = hotSlice.reader();
    this.maker = hotSlice.maker;
  }

  /**
   * The remedy for one slice.
   *
   * @param worst a portion of the append that wastes most on its slice
   * @param worthwhile the fewest bytes that an edit must save
   * @param fixed the files that were just fixed. There is no remedy for a slice that one of them
   *     sizes
   */
  public static @Nullable Advice of(
      ArraySample worst, Hotspots hotspots, double worthwhile, Set<Path> fixed) {
    AllocationSite growing = worst.growing();
    if (!growing.holderSearch().place().body().isChecked()
        || (growing.container() != null && worst.slice().holder() instanceof SliceHolder.Unnamed)) {
      return LibraryAdvice.outOfReach(worst);
    }
    if (fixed.contains(growing.site().body().text().path()) && Guard.isAbove(growing.site())) {
      return null;
    }
    HotSlice hotSlice = new HotSlice(worst, hotspots, worthwhile);
    for (Write sizing : hotSlice.given.sizings()) {
      if (fixed.contains(sizing.code().text().path())) {
        return null;
      }
    }
    return growing.container() != null
        ? LibraryAdvice.of(hotSlice, growing.container())
        : new AdviceChoice(hotSlice).choose();
  }

  private Advice choose() {
    List<Write> sizings = hotSlice.given.sizings();
    Advice sized = sizings.isEmpty() ? fromEmpty() : resized(sizings);
    if (sized != null
        && sized.saving() > 0
        && sized.saving() < Math.max(hotSlice.worthwhile, LEAST_GAIN * hotSlice.slice.bytes())) {
      sized = null;
    }
    return withReuse(sized);
  }

  private @Nullable Advice fromEmpty() {
    CodeCapacities bounds = CodeCapacities.of(hotSlice);
    Advice known = bounds == null ? null : bounds.knownLength();
    Advice filter = bounds == null || known != null ? known : bounds.filter();
    return filter != null && filter.fix() != null
        ? filter
        : new ProfileCapacities(hotSlice).fromEmpty();
  }

  /**
   * Someone chose its capacity, or a fix did after the profile was made. Only a constant can
   * change.
   */
  private @Nullable Advice resized(List<Write> sizings) {
    Write write = sizings.get(0);
    Facts facts = write.code().facts();

    Expr.Call make =
        write.value() instanceof Expr.Call call && facts.calls(call, Builtin.MAKE) ? call : null;
    BigInteger capacity =
        make == null || sizings.size() > 1 ? null : facts.integerOf(Nodes.last(make.arguments()));
    long held = hotSlice.worst.histogram().arrays().capacityOf(hotSlice.smallest());
    if (make != null && capacity != null && capacity.compareTo(BigInteger.valueOf(held)) < 0) {
      CodeCapacities bounds = CodeCapacities.of(hotSlice);
      Advice known = bounds == null ? null : bounds.knownLength();
      return known != null
          ? known
          : new ProfileCapacities(hotSlice).fromConstant(write, make, capacity.longValue());
    }
    return PolicyText.alreadySized(hotSlice);
  }

  /** A buffer that nothing keeps need not be made again for each short-lived owner. */
  private Advice withReuse(@Nullable Advice sized) {
    double count = hotSlice.count();
    SourceDeclaration body = maker != null ? maker.body() : hotSlice.body;
    Node made =
        maker != null
            ? maker.node()
            : hotSlice.slice.holder() instanceof SliceHolder.Variable variable
                ? variable.local().declaration()
                : null;
    if (made == null
        || (sized != null && sized.saving() > HotSlice.NEARLY_ALL * hotSlice.slice.bytes())
        || count < AGAIN_AND_AGAIN
        || hotSlice.slice.bytes() < LEAST_BYTES_TO_REUSE * count
        || !hotSlice.uses.getsNoFurtherThan(Exposure.SEEN)) {
      return sized != null ? sized : PolicyText.nothing(hotSlice);
    }
    String where = PolicyText.position(body.text(), made.start(), reader);
    String reuse =
        maker != null
            ? "reuse the " + maker.type().declaration().name() + " made at " + where
            : "reuse " + hotSlice.name() + ", declared at " + where;
    int end = Math.min(made.end(), body.text().lineEnd(body.text().line(made.start())));
    List<Related> marks =
        body.text() == reader
            ? List.of(
                new Related(
                    made.start(),
                    end,
                    "made anew " + Math.round(count) + " times; reuse would keep its array"))
            : List.of();
    return sized != null
        ? sized.with(List.of("or " + reuse), marks)
        : Advice.advice(
                reuse + (maker != null ? "" : ","), hotSlice.slice.bytes() * (1 - 1 / count))
            .with(List.of(), marks);
  }
}

package noalias.remedy;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import noalias.facts.Facts;
import noalias.finding.Related;
import noalias.hot.Hotspots;
import noalias.hot.Portion;
import noalias.inspect.Nodes;
import noalias.join.Body;
import noalias.join.Growing;
import noalias.join.Holder;
import noalias.remedy.Handling.Exposure;
import noalias.resolve.Builtin;
import noalias.source.SourceText;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the remedy for a slice: a length that the code knows, or else what its ladder favours.
 */
public final class Remedies {
  /** A sizing that saves less than this share of the slice's own bytes is not worth its lines. */
  private static final double LEAST_GAIN = 0.04;

  /** Reuse is advised from this many slices on, if they take this many bytes each. */
  private static final int AGAIN_AND_AGAIN = 10;

  private static final int LEAST_BYTES_TO_REUSE = 128;

  private final Patient patient;
  private final SourceText reader;
  private final @Nullable Maker maker;

  private Remedies(Patient patient) {
    this.patient = patient;
    this.reader = patient.reader();
    this.maker = patient.maker;
  }

  /**
   * The remedy for one slice.
   *
   * @param worst a portion of the append that wastes most on its slice
   * @param worthwhile the fewest bytes that an edit must save
   * @param fixed the files that were just fixed. There is no remedy for a slice that one of them
   *     sizes
   */
  public static @Nullable Remedy of(
      Portion worst, Hotspots hotspots, double worthwhile, Set<Path> fixed) {
    Growing growing = worst.growing();
    if (!growing.trail().place().body().isChecked()
        || (growing.container() != null && worst.slice().holder() instanceof Holder.Unnamed)) {
      return LibraryAdvice.outOfReach(worst);
    }
    if (fixed.contains(growing.site().body().text().path()) && Guard.isAbove(growing.site())) {
      return null;
    }
    Patient patient = new Patient(worst, hotspots, worthwhile);
    for (Giving sizing : patient.given.sizings()) {
      if (fixed.contains(sizing.body().text().path())) {
        return null;
      }
    }
    return growing.container() != null
        ? LibraryAdvice.of(patient, growing.container())
        : new Remedies(patient).choose();
  }

  private Remedy choose() {
    List<Giving> sizings = patient.given.sizings();
    Remedy sized = sizings.isEmpty() ? fromEmpty() : resized(sizings);
    if (sized != null
        && sized.saving() > 0
        && sized.saving() < Math.max(patient.worthwhile, LEAST_GAIN * patient.slice.bytes())) {
      sized = null;
    }
    return withReuse(sized);
  }

  private @Nullable Remedy fromEmpty() {
    Bounds bounds = Bounds.of(patient);
    Remedy known = bounds == null ? null : bounds.knownLength();
    Remedy filter = bounds == null || known != null ? known : bounds.filter();
    return filter != null && filter.fix() != null ? filter : new Sizings(patient).fromEmpty();
  }

  /**
   * Someone chose its capacity, or a fix did after the profile was made. Only a constant can
   * change.
   */
  private @Nullable Remedy resized(List<Giving> sizings) {
    Giving write = sizings.get(0);
    Facts facts = write.body().facts();

    Expr.Call make =
        write.value() instanceof Expr.Call call && facts.calls(call, Builtin.MAKE) ? call : null;
    BigInteger capacity =
        make == null || sizings.size() > 1 ? null : facts.integerOf(Nodes.last(make.arguments()));
    long held = patient.worst.ladder().arrays().capacityOf(patient.smallest());
    if (make != null && capacity != null && capacity.compareTo(BigInteger.valueOf(held)) < 0) {
      Bounds bounds = Bounds.of(patient);
      Remedy known = bounds == null ? null : bounds.knownLength();
      return known != null
          ? known
          : new Sizings(patient).fromConstant(write, make, capacity.longValue());
    }
    return Wording.alreadySized(patient);
  }

  /** A buffer that nothing keeps need not be made again for each short-lived owner. */
  private Remedy withReuse(@Nullable Remedy sized) {
    double count = patient.count();
    Body body = maker != null ? maker.body() : patient.body;
    Node made =
        maker != null
            ? maker.node()
            : patient.slice.holder() instanceof Holder.Variable variable
                ? variable.local().declaration()
                : null;
    if (made == null
        || (sized != null && sized.saving() > Patient.NEARLY_ALL * patient.slice.bytes())
        || count < AGAIN_AND_AGAIN
        || patient.slice.bytes() < LEAST_BYTES_TO_REUSE * count
        || !patient.uses.getsNoFurtherThan(Exposure.SEEN)) {
      return sized != null ? sized : Wording.nothing(patient);
    }
    String where = Wording.position(body.text(), made.start(), reader);
    String reuse =
        maker != null
            ? "reuse the " + maker.type().declaration().name() + " made at " + where
            : "reuse " + patient.name() + ", declared at " + where;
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
        : Remedy.advice(reuse + (maker != null ? "" : ","), patient.slice.bytes() * (1 - 1 / count))
            .with(List.of(), marks);
  }
}

package noalias.rules;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import noalias.finding.AppendContext;
import noalias.finding.AppendRule;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.finding.Message;
import noalias.finding.Peer;
import noalias.finding.Related;
import noalias.finding.RuleText;
import noalias.finding.Screening;
import noalias.fix.Fix;
import noalias.fix.preallocate.Preallocation;
import noalias.query.AppendedSlice;
import noalias.query.AppendedSlices;
import noalias.query.DeclarationIndex;
import noalias.query.Write;
import noalias.query.length.CountText;
import noalias.query.length.Factor;
import noalias.query.length.FinalLength;
import noalias.site.AppendSite;
import noalias.syntax.Expr;
import org.jspecify.annotations.Nullable;

final class Preallocate implements AppendRule {
  @Override
  public String id() {
    return "preallocate";
  }

  @Override
  public Peer peer() {
    return Peer.PREALLOC;
  }

  @Override
  public RuleText text() {
    return new RuleText(
        "A slice grows step by step although its final length is known.",
        """
        Each time a slice outgrows its array, `append` allocates a larger one and copies the elements.
        Where the number of elements can be told before the loop starts, one `make` does instead. This
        pays on every toolchain, whatever the elements are.
        """,
        """
        ### Example

        ```go
        var names []string
        for _, user := range users {
        	names = append(names, user.Name)
        }
        ```

        Use instead:

        ```go
        var names []string
        if len(users) > 0 { // only where nil and empty can be told apart
        	names = make([]string, 0, len(users))
        }
        for _, user := range users {
        	names = append(names, user.Name)
        }
        ```

        The length is known where every path through a counted loop appends as many elements. That
        covers ranges, counters with any stride and direction, nested and successive loops, spreads of
        known length, in a loop or one after another, and a `make` that falls short of such a sum.

        It is a note if the outgrown arrays are freed anyway, and for a field or a parameter, which may
        have room already. Nothing is said of fewer than 8 elements, of a buffer on the stack, or of a
        declaration marked `//nolint:prealloc`. Nor is a bound a length: for a filter, or a loop that
        may stop early, only a [profile](profiles.md) can tell what to reserve.

        ### Fix safety

        The fix is safe where the count is exact and nothing sees the difference; a test keeps nil as
        nil and a negative count harmless. For a field or a parameter it is `slices.Grow`, which is not
        safe.
        """);
  }

  @Override
  public boolean mayApply(Screening declaration) {
    return declaration.anyGrowingAppend(Preallocate::mayBeWorthwhile);
  }

  @Override
  public @Nullable Finding check(AppendContext site) {
    FinalLength length = worthwhile(site);
    if (length == null) {
      return null;
    }
    AppendedSlice growth = Objects.requireNonNull(site.growth());
    boolean freed =
        site.options().freeing()
            && !growth.isBorrowed()
            && CopyVerdicts.isFreed(site, growth.repeated());
    String reason =
        growth.isBorrowed()
            ? "the loop may outgrow its array more than once"
            : length.fallsShort()
                    && !Objects.requireNonNull(length.appendRegion().start()).isEmpty()
                ? "its first array is too small"
                : freed
                    ? "its outgrown arrays are freed, but still copied"
                    : "it now grows by allocating and copying";
    Level level = freed || growth.isBorrowed() ? Level.NOTE : Level.WARNING;
    return site.finding(
        this, level, new Message(action(growth, length), reason), marks(site, length));
  }

  @Override
  public @Nullable Fix fix(AppendContext site) {
    return fixOf(site);
  }

  static @Nullable Fix fixOf(AppendContext site) {
    FinalLength length = worthwhile(site);
    return length == null ? null : Preallocation.fix(Objects.requireNonNull(site.growth()), length);
  }

  /** The final length, if reserving it would save something. */
  static @Nullable FinalLength worthwhile(AppendContext site) {
    FinalLength length = site.mustFree() ? null : site.length();
    return length != null && saves(Objects.requireNonNull(site.growth()), length) ? length : null;
  }

  /** Among several appends to a slice, their verdicts decide which loop is counted. */
  private static boolean mayBeWorthwhile(AppendedSlices slices, AppendSite append) {
    AppendedSlice growth = slices.mayBeCounted(append) ? slices.of(append) : null;
    if (growth == null || !slices.isAlone(append)) {
      return growth != null;
    }
    FinalLength length = FinalLength.of(growth);
    return length != null && saves(growth, length);
  }

  private static boolean saves(AppendedSlice growth, FinalLength length) {
    if (length.isTiny()) {
      return false;
    }
    Write start = length.appendRegion().start();
    if (start == null) {
      return true;
    }
    // More room would make a slip look intended.
    AppendSite first = growth.code().appendSite(length.appendRegion().appends().get(0));
    if (first != null && MakeThenAppend.mistake(growth.code(), first) != null) {
      return false;
    }
    // A make of variable size is someone's estimate, unless it is plainly too small.
    boolean sized =
        start.kind() == Write.Kind.SIZED && (!length.fallsShort() || length.fillsItsLengthAgain());
    return !(sized || length.fits() || SmallSlices.hasStackBuffer(growth));
  }

  /** Advice that works as written: the count is right, and compiles, just above that line. */
  static String action(AppendedSlice growth, FinalLength length) {
    DeclarationIndex code = growth.code();
    String slice = code.quote(growth.slice());
    Expr hoisted = length.hoisted();
    if (hoisted != null) {
      return "preallocate " + slice + " for " + code.quote(hoisted) + ", kept in a variable";
    }
    return "preallocate "
        + CountText.describe(code, length.count())
        + (growth.isBorrowed() ? " more" : "")
        + " elements for "
        + slice
        + " before line "
        + code.text().line(length.appendRegion().home().start())
        + (length.conditions().isEmpty() ? "" : ", unless that is negative");
  }

  static List<Related> marks(AppendContext site, FinalLength length) {
    List<Related> marks = new ArrayList<>();
    Write start = length.appendRegion().start();
    if (start != null) {
      String label = start.isEmpty() ? "starts with no room" : "starts with too little room";
      marks.add(new Related(start.target().start(), start.target().end(), label));
    }
    Set<Integer> marked = new HashSet<>();
    for (Factor factor : length.count().leaves()) {
      Expr operand = factor.operand();
      if (marked.add(operand.start())) {
        marks.add(new Related(operand.start(), operand.end(), "gives the count"));
      }
    }
    return marks;
  }
}

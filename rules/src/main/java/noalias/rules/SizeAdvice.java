package noalias.rules;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import noalias.finding.Level;
import noalias.finding.Message;
import noalias.finding.Related;
import noalias.fix.Fix;
import noalias.query.AppendedSlice;
import noalias.query.DeclarationIndex;
import noalias.query.FilledMap;
import noalias.query.RunsOnce;
import noalias.query.Write;
import noalias.query.length.Count;
import noalias.query.length.CountText;
import noalias.query.length.Factor;
import noalias.query.length.FinalLength;
import noalias.query.length.FinalSize;
import noalias.query.length.InnerSum;
import noalias.query.length.MapSize;
import noalias.syntax.Expr;
import org.jspecify.annotations.Nullable;

/** Puts a final size into words. The count is right, and compiles, just above the line named. */
final class SizeAdvice {
  static final String GROWS = "it is reallocated and copied as it grows";

  /** A shorter reason leaves room for a long count, which the reader has to type. */
  static final String REGROWS = "it regrows now";

  static final String MAY_PAY = "that may save allocations";
  static final String ONCE = "this code runs only once, so little is gained";

  private SizeAdvice() {}

  /** A warning promises that {@code --fix} removes it, and that this is worth a line of code. */
  static Level level(DeclarationIndex code, FinalSize size, @Nullable Fix fix) {
    return fix != null && fix.safe() && !RunsOnce.holdsFor(code, size.home())
        ? Level.WARNING
        : Level.NOTE;
  }

  static String action(AppendedSlice growth, FinalLength length) {
    DeclarationIndex code = growth.code();
    String slice = Message.code(code.quote(growth.slice()));
    boolean more = length.appendRegion().start() == null;
    String place = " before line " + code.text().line(length.home().start());
    String sum = sumInWords(code, length);
    if (sum != null) {
      return more ? "grow " + slice + place + " by " + sum : "preallocate " + slice + " for " + sum;
    }
    Count clamped =
        code.facts().file().languageVersion().hasMaxAndSlices() ? length.unconditional() : null;
    return preparation(code, length)
        + "preallocate "
        + count(code, length, clamped != null ? clamped : length.count())
        + (more ? " more" : "")
        + " elements for "
        + slice
        + (length.needsStatements() ? "" : place)
        + (clamped != null || length.conditions().isEmpty() ? "" : ", if the loop runs at all");
  }

  static String action(FilledMap filled, MapSize size) {
    DeclarationIndex code = filled.code();
    String make = "make " + Message.code(code.quote(filled.map()));
    String sum = sumInWords(code, size);
    return sum != null
        ? make + " with a size hint of " + sum
        : preparation(code, size) + make + " with the size hint " + count(code, size, size.count());
  }

  private static String count(DeclarationIndex code, FinalSize size, Count count) {
    return Message.code(CountText.describe(code, count, size.hoisted()));
  }

  /** Null unless the count is a sum of inner lengths, to which something may be added. */
  private static @Nullable String sumInWords(DeclarationIndex code, FinalSize size) {
    InnerSum sum = size.sum();
    Count rest = sum == null || size.hoisted() != null ? null : sum.restOf(size.count());
    return sum == null || rest == null
        ? null
        : inWords(code, sum) + (rest.isZero() ? "" : ", plus " + count(code, size, rest));
  }

  private static String inWords(DeclarationIndex code, InnerSum sum) {
    return "the sum of %s over %s"
        .formatted(
            Message.code(CountText.describe(code, sum.each())),
            Message.code(code.quote(sum.loop().operand())));
  }

  private static String preparation(DeclarationIndex code, FinalSize size) {
    Expr hoisted = size.hoisted();
    InnerSum sum = size.sum();
    String store = "store %s in a new variable `%s`, and ";
    if (sum != null) {
      return store.formatted(inWords(code, sum), CountText.SUM);
    }
    return hoisted == null
        ? ""
        : store.formatted(Message.code(code.quote(hoisted)), CountText.HOISTED);
  }

  static List<Related> marks(FinalLength length) {
    List<Related> marks = new ArrayList<>();
    Write start = length.appendRegion().start();
    if (start != null) {
      String label = start.isEmpty() ? "starts with no room" : "starts with too little room";
      marks.add(new Related(start.target().start(), start.target().end(), label));
    }
    marks.addAll(operands(length));
    return marks;
  }

  static List<Related> operands(FinalSize size) {
    List<Related> marks = new ArrayList<>();
    Set<Integer> marked = new HashSet<>();
    for (Factor factor : size.count().leaves()) {
      Expr operand = factor.operand();
      if (marked.add(operand.start())) {
        marks.add(new Related(operand.start(), operand.end(), "gives the count"));
      }
    }
    return marks;
  }
}

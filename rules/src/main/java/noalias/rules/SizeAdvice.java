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
    return preparation(code, length)
        + "preallocate "
        + count(code, length)
        + (length.appendRegion().start() == null ? " more" : "")
        + " elements for "
        + Message.code(code.quote(growth.slice()))
        + place(code, length)
        + (length.conditions().isEmpty() ? "" : ", unless that is negative");
  }

  static String action(FilledMap filled, MapSize size) {
    DeclarationIndex code = filled.code();
    return preparation(code, size)
        + "make "
        + Message.code(code.quote(filled.map()))
        + " with the size hint "
        + count(code, size);
  }

  private static String place(DeclarationIndex code, FinalSize size) {
    return size.needsStatements() ? "" : " before line " + code.text().line(size.home().start());
  }

  private static String count(DeclarationIndex code, FinalSize size) {
    return Message.code(CountText.describe(code, size.count(), size.hoisted()));
  }

  private static String preparation(DeclarationIndex code, FinalSize size) {
    Expr hoisted = size.hoisted();
    InnerSum sum = size.sum();
    if (sum != null) {
      return "add up %s over %s in `%s`, and "
          .formatted(
              Message.code(CountText.describe(code, sum.each())),
              Message.code(code.quote(sum.loop().operand())),
              CountText.SUM);
    }
    return hoisted == null
        ? ""
        : "store %s in `%s`, and ".formatted(Message.code(code.quote(hoisted)), CountText.HOISTED);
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

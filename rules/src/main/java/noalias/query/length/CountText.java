package noalias.query.length;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.resolve.Builtin;
import noalias.syntax.Expr;
import noalias.syntax.Operator;
import noalias.types.Basic;
import org.jspecify.annotations.Nullable;

/** Writes counts as Go expressions. Spacing is left to the place where they go. */
public final class CountText {
  /** Supplies the words whose meaning hangs on that place. */
  public interface Vocabulary {
    String operand(Expr expression);

    String builtin(Builtin builtin);

    /** The name of the type int. */
    String integer();

    /** The function that counts a string's runes. */
    String runeCounter();

    /** The variable that holds an {@link InnerSum}. */
    String sum();
  }

  /** What a message calls the variables that a count needs. */
  public static final String HOISTED = "items";

  public static final String SUM = "total";

  private final Vocabulary words;

  public CountText(Vocabulary words) {
    this.words = words;
  }

  /** For a message. */
  public static String describe(DeclarationIndex code, Count count) {
    return describe(code, count, null);
  }

  /** The same where a variable named {@link #HOISTED} holds one operand. */
  public static String describe(DeclarationIndex code, Count count, @Nullable Expr hoisted) {
    return new CountText(
            new Vocabulary() {
              @Override
              public String operand(Expr expression) {
                return Nodes.same(expression, hoisted) ? HOISTED : code.quote(expression);
              }

              @Override
              public String builtin(Builtin builtin) {
                return builtin.spelling();
              }

              @Override
              public String integer() {
                return Basic.INT.spelling();
              }

              @Override
              public String runeCounter() {
                return "utf8.RuneCountInString";
              }

              @Override
              public String sum() {
                return SUM;
              }
            })
        .size(count);
  }

  /** As a size of {@code make}, which takes any integer type. */
  public String size(Count count) {
    Factor sole = count.soleFactor();
    return sole != null ? bare(sole) : asInt(count);
  }

  public String asInt(Count count) {
    Factor clamp = count.minus(Count.of(count.constant())).soleFactor();
    if (clamp != null
        && clamp.kind == Factor.Kind.MAX
        && count.constant() != 0
        && clamp.parts.get(0).constant() == -count.constant()) {
      // max(len(a)-1, 0)+1 reads better as max(len(a), 1).
      return bare(
          new Factor(
              Factor.Kind.MAX,
              clamp.parts.stream().map(part -> part.plus(Count.of(count.constant()))).toList()));
    }
    long common = count.commonDivisor();
    if (common < 2 || count.terms().size() < 2) {
      return sum(count, 1, true);
    }
    return common + "*(" + sum(count, common, true) + ")";
  }

  /** The test that a count is positive, with no subtraction that an unsigned type would wrap. */
  public String isPositive(Count count) {
    Map<List<Factor>, Long> gains = new LinkedHashMap<>();
    Map<List<Factor>, Long> losses = new LinkedHashMap<>();
    long common = count.constant() == 0 ? count.commonDivisor() : 1;
    count
        .terms()
        .forEach(
            (product, times) ->
                (times > 0 ? gains : losses).put(product, Math.abs(times) / common));
    Count left = new Count(gains, 0);
    Count right = new Count(losses, 0);
    if (left.isNumber()) {
      return size(right) + " < " + count.constant();
    } else if (right.isNumber()
        && (count.constant() <= 0 || left.soleFactor() == null || left.isInt())) {
      return count.constant() == 1 ? size(left) + " >= 0" : size(left) + " > " + -count.constant();
    }
    boolean inclusive = count.constant() > 0;
    left = left.plus(Count.of(inclusive ? count.constant() - 1 : 0));
    right = right.plus(Count.of(inclusive ? 0 : -count.constant()));
    // The two ends of one loop have one type, and converting them could change their order.
    Factor high = left.soleFactor();
    Factor low = right.soleFactor();
    boolean convert =
        high == null || !(right.isNumber() || (low != null && high.isInt == low.isInt));
    return sum(left, 1, convert) + (inclusive ? " >= " : " > ") + sum(right, 1, convert);
  }

  private String sum(Count count, long divisor, boolean convert) {
    StringBuilder gains = new StringBuilder();
    StringBuilder losses = new StringBuilder();
    Factor sole = count.soleFactor();
    for (Map.Entry<List<Factor>, Long> term : count.terms().entrySet()) {
      long times = term.getValue() / divisor;
      List<String> factors = new ArrayList<>();
      if (Math.abs(times) != 1) {
        factors.add(Long.toString(Math.abs(times)));
      }
      boolean inProduct = !factors.isEmpty() || term.getKey().size() > 1;
      for (Factor factor : term.getKey()) {
        boolean compound =
            factor.kind == Factor.Kind.QUOTIENT
                ? inProduct
                : sole == null
                    && factor.kind == Factor.Kind.VALUE
                    && needsParentheses(factor.operand(), inProduct);
        factors.add(
            convert && !factor.isInt
                ? words.integer() + "(" + bare(factor) + ")"
                : compound ? "(" + bare(factor) + ")" : bare(factor));
      }
      (times > 0 ? gains.append(gains.length() == 0 ? "" : "+") : losses.append('-'))
          .append(String.join("*", factors));
    }
    long constant = count.constant() / divisor;
    if (gains.length() == 0) {
      return (constant == 0 && losses.length() > 0 ? "" : Long.toString(constant)) + losses;
    }
    return gains
        .append(losses)
        .append(constant > 0 ? "+" : "")
        .append(constant == 0 ? "" : constant)
        .toString();
  }

  private static boolean needsParentheses(Expr operand, boolean inProduct) {
    if (!(operand instanceof Expr.Binary binary)) {
      return operand instanceof Expr.Unary;
    }
    return inProduct || !(binary.operator() == Operator.DIV || binary.operator() == Operator.MUL);
  }

  private String bare(Factor factor) {
    return switch (factor.kind) {
      case VALUE -> words.operand(factor.operand());
      case LENGTH -> words.builtin(Builtin.LEN) + "(" + words.operand(factor.operand()) + ")";
      case RUNES -> words.runeCounter() + "(" + words.operand(factor.operand()) + ")";
      case SUM -> words.sum();
      case QUOTIENT ->
          tight(factor.parts.get(0), factor.isInt) + "/" + tight(factor.parts.get(1), factor.isInt);
      case MIN, MAX -> {
        List<String> parts = new ArrayList<>();
        for (Count part : factor.parts) {
          parts.add(asInt(part));
        }
        yield words.builtin(factor.kind == Factor.Kind.MIN ? Builtin.MIN : Builtin.MAX)
            + "("
            + String.join(", ", parts)
            + ")";
      }
    };
  }

  private String tight(Count count, boolean convert) {
    Factor sole = count.soleFactor();
    boolean plain =
        sole != null
            ? sole.parts.isEmpty()
                && !(sole.kind == Factor.Kind.VALUE
                    && (sole.isInt || !convert)
                    && needsParentheses(sole.operand(), true))
            : count.isNumber();
    String text = convert ? asInt(count) : sum(count, 1, false);
    return plain ? text : "(" + text + ")";
  }
}

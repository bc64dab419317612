package noalias.query.length;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import noalias.site.facts.Facts;
import noalias.types.Identity;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * A sum of products of factors, such as {@code 2*len(a)+n*m-1}.
 *
 * @param terms each product's coefficient, never 0, in the order that they were met
 */
public record Count(Map<List<Factor>, Long> terms, long constant) {
  public static final Count ZERO = of(0);
  public static final Count ONE = of(1);

  /** Numbers past this are limits rather than lengths, and products of them still fit a long. */
  static final long LARGEST = 1 << 24;

  /** How often a length may be counted, and still be called a length. */
  private static final int MOST_TIMES = 64;

  public static Count of(long constant) {
    return new Count(Map.of(), constant);
  }

  static Count of(Factor factor) {
    return new Count(Map.of(List.of(factor), 1L), 0);
  }

  public Count plus(Count other) {
    Map<List<Factor>, Long> sum = new LinkedHashMap<>(terms);
    for (Map.Entry<List<Factor>, Long> term : other.terms.entrySet()) {
      add(sum, term.getKey(), term.getValue());
    }
    return new Count(sum, constant + other.constant);
  }

  public Count minus(Count other) {
    return plus(other.times(of(-1)));
  }

  Count times(Count other) {
    Map<List<Factor>, Long> product = new LinkedHashMap<>();
    for (Map.Entry<List<Factor>, Long> mine : terms.entrySet()) {
      for (Map.Entry<List<Factor>, Long> theirs : other.terms.entrySet()) {
        List<Factor> factors = new ArrayList<>(mine.getKey());
        factors.addAll(theirs.getKey());
        add(product, factors, mine.getValue() * theirs.getValue());
      }
      add(product, mine.getKey(), mine.getValue() * other.constant);
    }
    for (Map.Entry<List<Factor>, Long> theirs : other.terms.entrySet()) {
      add(product, theirs.getKey(), theirs.getValue() * constant);
    }
    return new Count(product, constant * other.constant);
  }

  private static void add(Map<List<Factor>, Long> terms, List<Factor> factors, long coefficient) {
    List<Factor> key = factors;
    for (List<Factor> known : factors.size() > 1 ? terms.keySet() : List.<List<Factor>>of()) {
      key = isSameProduct(known, factors) ? known : key;
    }
    long sum = terms.getOrDefault(key, 0L) + coefficient;
    if (sum == 0) {
      terms.remove(key);
    } else {
      terms.put(key, sum);
    }
  }

  /** The order of the factors does not matter, but how often each occurs does. */
  private static boolean isSameProduct(List<Factor> one, List<Factor> other) {
    boolean same = one.size() == other.size();
    for (Factor factor : one) {
      same = same && Collections.frequency(one, factor) == Collections.frequency(other, factor);
    }
    return same;
  }

  long commonDivisor() {
    BigInteger common = BigInteger.valueOf(constant).abs();
    for (long coefficient : terms.values()) {
      common = common.gcd(BigInteger.valueOf(coefficient));
    }
    return common.longValue();
  }

  boolean isNumber() {
    return terms.isEmpty();
  }

  public boolean isZero() {
    return isNumber() && constant == 0;
  }

  /** Whether it is short enough to read in a line of code, and its numbers are of a usual size. */
  boolean isSimple() {
    int factors = 0;
    for (Map.Entry<List<Factor>, Long> term : terms.entrySet()) {
      factors += term.getKey().size();
      if (Math.abs(term.getValue()) > LARGEST
          || !term.getKey().stream()
              .flatMap(factor -> factor.parts.stream())
              .allMatch(Count::isSimple)) {
        return false;
      }
    }
    return factors <= 8 && Math.abs(constant) <= LARGEST;
  }

  /** Whether it adds up a few lengths and small constants, so that it cannot overflow. */
  public boolean isOfLengths() {
    for (Map.Entry<List<Factor>, Long> term : terms.entrySet()) {
      long unknown = term.getKey().stream().filter(factor -> factor.fixed == null).count();
      if (!term.getKey().stream().allMatch(Factor::isBounded)
          || unknown > 1
          || (unknown == 1 && Math.abs(multiplier(term)) > MOST_TIMES)) {
        return false;
      }
    }
    return Math.abs(constant) <= LARGEST;
  }

  /** The coefficient of a term, times those of its factors that are constants. */
  static double multiplier(Map.Entry<List<Factor>, Long> term) {
    double product = term.getValue().doubleValue();
    for (Factor factor : term.getKey()) {
      product *= factor.fixed == null ? 1 : factor.fixed;
    }
    return product;
  }

  /** The bytes that the smallest of the things take that it counts; 0 if it counts none. */
  long bytesEach() {
    return leaves().stream()
        .filter(factor -> factor.fixed == null)
        .mapToLong(factor -> factor.bytesEach)
        .min()
        .orElse(0);
  }

  /** Whether all its factors are of type int, whose arithmetic can go below zero. */
  public boolean isInt() {
    for (Factor factor : leaves()) {
      if (!factor.isInt) {
        return false;
      }
    }
    return true;
  }

  /** Whether converting its factors to int loses nothing, on any platform. */
  public boolean fitsInt() {
    return leaves().stream().allMatch(factor -> factor.fitsInt || factor.fixed != null);
  }

  /** Whether all its factors have one type of 64 bits, in which it can be worked out. */
  boolean isWide() {
    List<Factor> leaves = leaves();
    Type first = leaves.isEmpty() ? null : leaves.get(0).wideType;
    for (Factor factor : leaves) {
      if (first == null || factor.wideType == null || !Identity.identical(first, factor.wideType)) {
        return false;
      }
    }
    return first != null;
  }

  /** This, or 0 if it is negative. Null if working it out could overflow first. */
  @Nullable Count clamped() {
    Factor sole = minus(of(constant)).soleFactor();
    boolean safe = sole != null && sole.parts.isEmpty() && sole.fitsInt;
    boolean measured = isInt();
    for (Factor factor : leaves()) {
      measured &= factor.isNonNegative;
    }
    if (!safe && !measured) {
      return null;
    } else if (!measured && constant < 0) {
      return of(new Factor(Factor.Kind.MAX, List.of(minus(of(constant)), of(-constant))))
          .plus(of(constant));
    }
    Factor clamp = new Factor(Factor.Kind.MAX, List.of(this, ZERO));
    clamp.isNonNegative = true;
    return of(clamp);
  }

  /** Whether its constants could come to more than an int of 32 bits holds. */
  public boolean mayNotCompile(Facts facts) {
    return largestConstant(facts) > Integer.MAX_VALUE;
  }

  private double largestConstant(Facts facts) {
    double sum = Math.abs((double) constant);
    for (Map.Entry<List<Factor>, Long> term : terms.entrySet()) {
      double product = Math.abs(term.getValue().doubleValue());
      for (Factor factor : term.getKey()) {
        BigInteger value = factor.parts.isEmpty() ? facts.integerOf(factor.operand()) : null;
        product *=
            factor.parts.stream()
                .mapToDouble(part -> part.largestConstant(facts))
                .reduce(value == null ? 1 : value.abs().doubleValue(), Math::max);
      }
      sum += product;
    }
    return sum;
  }

  /** The factor that it is, if it is just one. */
  @Nullable Factor soleFactor() {
    List<Factor> product =
        terms.size() == 1 && constant == 0 ? terms.keySet().iterator().next() : List.of();
    return product.size() == 1 && terms.containsValue(1L) ? product.get(0) : null;
  }

  /** Its value, if that is the same on every run. It is cut off far above {@link #LARGEST}. */
  public @Nullable Long fixed() {
    return valueWith(factor -> factor.fixed);
  }

  /** The same with other values for its factors. */
  @Nullable Long valueWith(Function<Factor, @Nullable Long> values) {
    double sum = (double) constant;
    for (Map.Entry<List<Factor>, Long> term : terms.entrySet()) {
      double product = term.getValue().doubleValue();
      for (Factor factor : term.getKey()) {
        Long value = values.apply(factor);
        if (value == null) {
          return null;
        }
        product *= value;
      }
      sum += product;
    }
    return (long) Math.max(-1e12, Math.min(1e12, sum));
  }

  boolean variesByPlatform() {
    for (Factor factor : leaves()) {
      if (factor.variesByPlatform) {
        return true;
      }
    }
    return false;
  }

  /** Whether it is at least this much, whatever the program's input and platform. */
  public boolean isAtLeast(long least) {
    Long fixed = variesByPlatform() ? null : fixed();
    if (fixed != null) {
      return fixed >= least;
    }
    for (Map.Entry<List<Factor>, Long> term : terms.entrySet()) {
      for (Factor factor : term.getKey()) {
        if (term.getValue() < 0 || !factor.isNonNegative) {
          return false;
        }
      }
    }
    return constant >= least;
  }

  /** The factors that stand for an expression, those within other factors included. */
  public List<Factor> leaves() {
    List<Factor> leaves = new ArrayList<>();
    for (List<Factor> product : terms.keySet()) {
      for (Factor factor : product) {
        if (factor.parts.isEmpty()) {
          leaves.add(factor);
        }
        for (Count part : factor.parts) {
          leaves.addAll(part.leaves());
        }
      }
    }
    return leaves;
  }
}

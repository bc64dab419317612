package noalias.types;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import noalias.syntax.Operator;
import noalias.types.Constant.Bool;
import noalias.types.Constant.Decimal;
import noalias.types.Constant.Int;
import noalias.types.Constant.Opaque;
import noalias.types.Constant.Text;
import org.jspecify.annotations.Nullable;

/** Constant folding. What the compiler would refuse as too large becomes opaque. */
public final class Arithmetic {
  private static final int MOST_BITS = 2048;
  private static final int LARGEST_EXPONENT = 10_000;
  private static final int LONGEST_TEXT = 1 << 16;
  private static final MathContext PRECISION = new MathContext(160);

  private Arithmetic() {}

  /** {@code basic} is the operand's type, which decides the width of a complement. */
  public static Constant unary(Operator operator, Constant x, Basic basic, int wordSize) {
    if (operator == Operator.NOT && x instanceof Bool) {
      return Constant.of(x == Bool.FALSE);
    } else if (operator == Operator.XOR && x instanceof Int number) {
      BigInteger ones = BigInteger.ONE.shiftLeft(8 * basic.size(wordSize)).subtract(BigInteger.ONE);
      return new Int(basic.isUnsigned() ? number.value().xor(ones) : number.value().not());
    }
    return binary(operator, Constant.ZERO, x);
  }

  public static Constant binary(Operator operator, Constant x, Constant y) {
    if (operator.isComparison()) {
      Integer order = compare(x, y);
      return order == null ? Opaque.VALUE : Constant.of(holds(operator, order));
    } else if (x instanceof Bool && y instanceof Bool) {
      return (operator == Operator.AND_AND) == (x == Bool.TRUE) ? y : x;
    } else if (x instanceof Text a && y instanceof Text b) {
      boolean fits = a.bytes().length() + b.bytes().length() <= LONGEST_TEXT;
      return fits ? new Text(a.bytes() + b.bytes()) : Opaque.VALUE;
    } else if (operator.isShift() || (x instanceof Int && y instanceof Int)) {
      BigInteger a = x.integer();
      BigInteger b = y.integer();
      BigInteger result = a == null || b == null ? null : whole(operator, a, b);
      return result == null || result.bitLength() > MOST_BITS ? Opaque.VALUE : new Int(result);
    }
    Decimal a = decimal(x);
    Decimal b = decimal(y);
    return a == null || b == null ? Opaque.VALUE : fractional(operator, a, b);
  }

  /** The value that {@code x} has as a constant of type {@code basic}. */
  public static Constant convert(Constant x, Basic basic) {
    if (basic.isInteger() && x instanceof Decimal) {
      BigInteger whole = x.integer();
      return whole == null ? Opaque.VALUE : new Int(whole);
    } else if (basic.isString() && x instanceof Int number) {
      int rune = number.value().bitLength() < 32 ? number.value().intValue() : -1;
      boolean valid = Character.isValidCodePoint(rune) && (rune < 0xD800 || rune > 0xDFFF);
      String text = Character.toString(valid ? rune : 0xFFFD);
      return new Text(new String(text.getBytes(UTF_8), ISO_8859_1));
    }
    Decimal number = basic.isFloat() || basic.isComplex() ? decimal(x) : null;
    if (number == null || !basic.isFloat() || basic.isUntyped()) {
      return number == null ? x : number;
    }
    BigDecimal real = number.real();
    double rounded = basic == Basic.FLOAT32 ? real.floatValue() : real.doubleValue();
    return Double.isInfinite(rounded)
        ? Opaque.VALUE
        : new Decimal(new BigDecimal(rounded), BigDecimal.ZERO);
  }

  public static @Nullable Decimal decimal(Constant x) {
    if (x instanceof Int number) {
      return new Decimal(new BigDecimal(number.value()), BigDecimal.ZERO);
    }
    return x instanceof Decimal number ? number : null;
  }

  public static Constant bounded(BigDecimal real, BigDecimal imaginary) {
    return isModest(real) && isModest(imaginary) ? new Decimal(real, imaginary) : Opaque.VALUE;
  }

  private static boolean isModest(BigDecimal x) {
    return Math.abs((long) x.scale()) <= LARGEST_EXPONENT;
  }

  private static @Nullable Integer compare(Constant x, Constant y) {
    if (x instanceof Int a && y instanceof Int b) {
      return a.value().compareTo(b.value());
    } else if (x instanceof Text a && y instanceof Text b) {
      return a.bytes().compareTo(b.bytes());
    } else if (x instanceof Bool a && y instanceof Bool b) {
      return a.compareTo(b);
    }
    Decimal a = decimal(x);
    Decimal b = decimal(y);
    if (a == null || b == null) {
      return null;
    }
    int order = a.real().compareTo(b.real());
    return order != 0 ? order : a.imaginary().compareTo(b.imaginary());
  }

  private static boolean holds(Operator operator, int order) {
    return switch (operator) {
      case EQL -> order == 0;
      case NEQ -> order != 0;
      case LSS -> order < 0;
      case LEQ -> order <= 0;
      case GTR -> order > 0;
      default -> order >= 0;
    };
  }

  private static @Nullable BigInteger whole(Operator operator, BigInteger a, BigInteger b) {
    boolean shiftable = b.signum() >= 0 && b.bitLength() < 12;
    return switch (operator) {
      case ADD -> a.add(b);
      case SUB -> a.subtract(b);
      case MUL -> a.multiply(b);
      case DIV -> b.signum() == 0 ? null : a.divide(b);
      case REM -> b.signum() == 0 ? null : a.remainder(b);
      case AND -> a.and(b);
      case OR -> a.or(b);
      case XOR -> a.xor(b);
      case AND_NOT -> a.andNot(b);
      case SHL -> shiftable ? a.shiftLeft(b.intValue()) : null;
      case SHR -> shiftable ? a.shiftRight(b.intValue()) : null;
      default -> null;
    };
  }

  private static Constant fractional(Operator operator, Decimal x, Decimal y) {
    BigDecimal a = x.real();
    BigDecimal b = x.imaginary();
    BigDecimal c = y.real();
    BigDecimal d = y.imaginary();
    BigDecimal norm = c.multiply(c).add(d.multiply(d));
    return switch (operator) {
      case ADD -> bounded(a.add(c, PRECISION), b.add(d, PRECISION));
      case SUB -> bounded(a.subtract(c, PRECISION), b.subtract(d, PRECISION));
      case MUL ->
          bounded(
              a.multiply(c).subtract(b.multiply(d), PRECISION),
              a.multiply(d).add(b.multiply(c), PRECISION));
      case DIV ->
          norm.signum() == 0
              ? Opaque.VALUE
              : bounded(
                  a.multiply(c).add(b.multiply(d)).divide(norm, PRECISION),
                  b.multiply(c).subtract(a.multiply(d)).divide(norm, PRECISION));
      default -> Opaque.VALUE;
    };
  }
}

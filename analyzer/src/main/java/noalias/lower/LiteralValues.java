package noalias.lower;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import noalias.ir.Literal;
import noalias.source.SourceText;
import noalias.syntax.Expr;
import noalias.syntax.Literals;
import noalias.types.Arithmetic;
import noalias.types.Basic;
import noalias.types.Constant;

/** The values of basic literals. */
final class LiteralValues {
  /** The compiler refuses longer ones. */
  private static final int LONGEST_NUMBER = 10_000;

  private LiteralValues() {}

  static Literal of(Expr.Literal literal, SourceText text) {
    return switch (literal.kind()) {
      case STRING ->
          new Literal(
              new Constant.Text(new String(Literals.unquote(text, literal), ISO_8859_1)),
              Basic.UNTYPED_STRING,
              literal);
      case RUNE ->
          new Literal(Constant.of(Literals.rune(text, literal)), Basic.UNTYPED_RUNE, literal);
      case INT -> new Literal(number(literal, text), Basic.UNTYPED_INT, literal);
      case FLOAT -> new Literal(number(literal, text), Basic.UNTYPED_FLOAT, literal);
      case IMAGINARY -> new Literal(number(literal, text), Basic.UNTYPED_COMPLEX, literal);
    };
  }

  private static Constant number(Expr.Literal literal, SourceText text) {
    int length = literal.end() - literal.start();
    if (length == 1) {
      return Constant.of(text.bytes()[literal.start()] - '0');
    }
    if (length > LONGEST_NUMBER) {
      return Constant.Opaque.VALUE;
    }
    String digits =
        text.slice(literal.start(), literal.end()).replace("_", "").toLowerCase(Locale.ROOT);
    try {
      return switch (literal.kind()) {
        case INT -> new Constant.Int(integer(digits));
        case FLOAT -> Arithmetic.bounded(real(digits), BigDecimal.ZERO);
        default ->
            Arithmetic.bounded(BigDecimal.ZERO, real(digits.substring(0, digits.length() - 1)));
      };
    } catch (NumberFormatException | ArithmeticException absurdExponent) {
      return Constant.Opaque.VALUE;
    }
  }

  private static BigInteger integer(String digits) {
    if (digits.length() < 2 || digits.charAt(0) != '0') {
      return new BigInteger(digits);
    }
    return switch (digits.charAt(1)) {
      case 'x' -> new BigInteger(digits.substring(2), 16);
      case 'o' -> new BigInteger(digits.substring(2), 8);
      case 'b' -> new BigInteger(digits.substring(2), 2);
      default -> new BigInteger(digits, 8);
    };
  }

  private static BigDecimal real(String digits) {
    int exponentAt = digits.indexOf('p');
    if (exponentAt < 0) {
      boolean prefixed =
          digits.startsWith("0x") || digits.startsWith("0o") || digits.startsWith("0b");
      return prefixed ? new BigDecimal(integer(digits)) : new BigDecimal(digits);
    }
    String mantissa = digits.substring(2, exponentAt);
    int point = mantissa.indexOf('.');
    int exponent = Short.parseShort(digits.substring(exponentAt + 1));
    exponent -= point < 0 ? 0 : 4 * (mantissa.length() - point - 1);
    BigDecimal whole = new BigDecimal(new BigInteger(mantissa.replace(".", ""), 16));
    BigDecimal scale = new BigDecimal(BigInteger.ONE.shiftLeft(Math.abs(exponent)));
    return exponent < 0 ? whole.divide(scale) : whole.multiply(scale);
  }
}

package noalias.types;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** The value of a constant expression. */
public sealed interface Constant {
  Constant ZERO = of(0);

  /** A constant whose value is absurdly large or hangs on something unresolved. */
  enum Opaque implements Constant {
    VALUE
  }

  enum Bool implements Constant {
    FALSE,
    TRUE
  }

  /** A string, with one char for each of its bytes. */
  record Text(String bytes) implements Constant {}

  record Int(BigInteger value) implements Constant {}

  /** A floating-point or complex number. */
  record Decimal(BigDecimal real, BigDecimal imaginary) implements Constant {}

  static Constant of(long value) {
    return new Int(BigInteger.valueOf(value));
  }

  static Constant of(boolean value) {
    return value ? Bool.TRUE : Bool.FALSE;
  }

  /** The value, if it is a whole number. */
  default @Nullable BigInteger integer() {
    if (this instanceof Decimal number && number.imaginary().signum() == 0) {
      BigInteger whole = number.real().toBigInteger();
      return new BigDecimal(whole).compareTo(number.real()) == 0 ? whole : null;
    }
    return this instanceof Int number ? number.value() : null;
  }
}

package noalias.query.length;

import java.util.List;
import java.util.Objects;
import noalias.syntax.Expr;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** A number that the program has at hand: a length, a variable, or something made of counts. */
public final class Factor {
  public enum Kind {
    VALUE,
    LENGTH,
    /** The number of runes in a string. */
    RUNES,
    /** An {@link InnerSum} over its operand. */
    SUM,
    /** Its first part divided by its second, rounded towards zero. */
    QUOTIENT,
    MIN,
    MAX
  }

  final Kind kind;
  final List<Count> parts;
  private final @Nullable Expr operand;
  private final String identity;

  boolean isNonNegative;

  /** Its value, if that is the same on every run. */
  @Nullable Long fixed;

  /** Whether it is a constant that another platform may give another value. */
  boolean variesByPlatform;

  /** If it counts things that are in memory, the bytes that each takes; otherwise 0. */
  long bytesEach;

  /** Whether those things are of a type parameter, and so may take no memory at all. */
  boolean mayCountNothing;

  /** Whether it can stand in arithmetic with a length. */
  boolean isInt = true;

  /** Whether every value of its type is an int on every platform. */
  boolean fitsInt = true;

  /** Its type if that has 64 bits everywhere, so that converting it to int may lose some. */
  @Nullable Type wideType;

  Factor(Kind kind, Expr operand, String identity) {
    this.kind = kind;
    this.operand = operand;
    this.parts = List.of();
    this.identity = kind + " " + identity;
  }

  Factor(Kind kind, List<Count> parts) {
    this.kind = kind;
    this.operand = null;
    this.parts = parts;
    this.identity = kind + " " + parts;
  }

  public Kind kind() {
    return kind;
  }

  /** The expression of a value, or the one that is measured. */
  public Expr operand() {
    return Objects.requireNonNull(operand);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Factor factor && identity.equals(factor.identity);
  }

  @Override
  public int hashCode() {
    return identity.hashCode();
  }

  @Override
  public String toString() {
    return identity;
  }

  /** Whether it lies between 0 and the number of some things in memory, or is a small constant. */
  boolean isBounded() {
    if (fixed != null) {
      return Math.abs(fixed) <= Count.LARGEST;
    }
    return parts.isEmpty()
        ? bytesEach > 0 && isNonNegative
        : parts.stream().allMatch(Count::isOfLengths);
  }
}

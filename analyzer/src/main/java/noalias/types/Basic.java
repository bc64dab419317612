package noalias.types;

/** The predeclared and the untyped types. Untyped numbers are in the order the spec ranks them. */
public enum Basic implements Type {
  BOOL("bool", 1),
  INT("int", 0),
  INT8("int8", 1),
  INT16("int16", 2),
  INT32("int32", 4),
  INT64("int64", 8),
  UINT("uint", 0),
  UINT8("byte", 1),
  UINT16("uint16", 2),
  UINT32("uint32", 4),
  UINT64("uint64", 8),
  UINTPTR("uintptr", 0),
  FLOAT32("float32", 4),
  FLOAT64("float64", 8),
  COMPLEX64("complex64", 8),
  COMPLEX128("complex128", 16),
  STRING("string", 0),
  UNSAFE_POINTER("unsafe.Pointer", 0),
  UNTYPED_BOOL("untyped bool", 1),
  UNTYPED_INT("untyped int", 0),
  UNTYPED_RUNE("untyped rune", 4),
  UNTYPED_FLOAT("untyped float", 8),
  UNTYPED_COMPLEX("untyped complex", 16),
  UNTYPED_STRING("untyped string", 0),
  UNTYPED_NIL("untyped nil", 0);

  private final String spelling;
  private final int fixedSize;

  Basic(String spelling, int fixedSize) {
    this.spelling = spelling;
    this.fixedSize = fixedSize;
  }

  public String spelling() {
    return spelling;
  }

  public int size(int wordSize) {
    return isString() ? 2 * wordSize : fixedSize == 0 ? wordSize : fixedSize;
  }

  @Override
  public boolean isUntyped() {
    return compareTo(UNTYPED_BOOL) >= 0;
  }

  public boolean isBoolean() {
    return this == BOOL || this == UNTYPED_BOOL;
  }

  public boolean isInteger() {
    return (compareTo(INT) >= 0 && compareTo(UINTPTR) <= 0)
        || this == UNTYPED_INT
        || this == UNTYPED_RUNE;
  }

  public boolean isUnsigned() {
    return compareTo(UINT) >= 0 && compareTo(UINTPTR) <= 0;
  }

  public boolean isFloat() {
    return this == FLOAT32 || this == FLOAT64 || this == UNTYPED_FLOAT;
  }

  public boolean isComplex() {
    return this == COMPLEX64 || this == COMPLEX128 || this == UNTYPED_COMPLEX;
  }

  public boolean isString() {
    return this == STRING || this == UNTYPED_STRING;
  }

  @Override
  public Basic defaulted() {
    return switch (this) {
      case UNTYPED_BOOL -> BOOL;
      case UNTYPED_INT -> INT;
      case UNTYPED_RUNE -> INT32;
      case UNTYPED_FLOAT -> FLOAT64;
      case UNTYPED_COMPLEX -> COMPLEX128;
      case UNTYPED_STRING -> STRING;
      default -> this;
    };
  }
}

package noalias.query;

import java.math.BigInteger;
import java.util.List;
import noalias.resolve.Builtin;
import noalias.site.facts.Facts;
import noalias.syntax.Expr;
import noalias.syntax.Operator;
import noalias.types.Basic;
import noalias.types.Constant;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * A slice or map that nothing else holds yet.
 *
 * @param length of a {@code make} of a slice, unless that is 0; or the source of a copy
 * @param room the capacity of a slice or the hint of a map, unless that is absent or 0
 */
public record FreshValue(
    DeclarationIndex code,
    Kind kind,
    @Nullable Expr value,
    @Nullable Expr length,
    @Nullable Expr room) {
  /** A map with a hint up to this starts with one group, which may be on the stack. */
  public static final int SMALL_MAP = 8;

  /** In bytes. A larger make is always on the heap. */
  public static final int LARGEST_STACK_ARRAY = 64 << 10;

  public enum Kind {
    NIL,
    EMPTY,
    /** {@code make([]T, n)} */
    ZEROED,
    /** {@code []byte(text)} or {@code append([]T(nil), others...)} */
    COPY,
    /** A literal with elements. */
    FILLED
  }

  /** A variable that is declared without a value. */
  public static FreshValue zero(DeclarationIndex code) {
    return new FreshValue(code, Kind.NIL, null, null, null);
  }

  public static @Nullable FreshValue of(DeclarationIndex code, Expr value) {
    Facts facts = code.facts();
    Expr bare = value.unparen();
    if (facts.isNil(bare)) {
      return new FreshValue(code, Kind.NIL, bare, null, null);
    } else if (bare instanceof Expr.Composite literal) {
      Kind kind = literal.elements().isEmpty() ? Kind.EMPTY : Kind.FILLED;
      return new FreshValue(code, kind, bare, null, null);
    }
    if (!(bare instanceof Expr.Call call) || call.arguments().isEmpty()) {
      return null;
    }
    List<Expr> arguments = call.arguments();
    Expr first = arguments.get(0);
    if (facts.calls(call, Builtin.MAKE)) {
      Expr room = arguments.size() > 1 ? unlessZero(facts, Nodes.last(arguments)) : null;
      boolean hasLength = arguments.size() > 1 && facts.structureOf(call) instanceof Type.Slice;
      Expr length = hasLength ? unlessZero(facts, arguments.get(1)) : null;
      return new FreshValue(code, length == null ? Kind.EMPTY : Kind.ZEROED, bare, length, room);
    } else if (facts.calls(call, Builtin.APPEND) && call.spread() && arguments.size() == 2) {
      FreshValue start = of(code, first);
      return start != null && start.isBare()
          ? new FreshValue(code, Kind.COPY, bare, arguments.get(1), null)
          : null;
    }
    return facts.isType(call.function()) ? ofConversion(code, call) : null;
  }

  /** Whether it is {@code T{}}, its address, or {@code new(T)}. */
  public static boolean isZeroStruct(Facts facts, Expr value) {
    Expr bare = value.unparen();
    if (bare instanceof Expr.Unary address && address.operator() == Operator.AND) {
      bare = address.operand().unparen();
    }
    return bare instanceof Expr.Composite literal
        ? literal.elements().isEmpty()
        : facts.calls(bare, Builtin.NEW) && facts.isType(((Expr.Call) bare).arguments().get(0));
  }

  /** The string in {@code []byte(text)}, or else the value itself. */
  public static Expr withoutCopy(Facts facts, Expr value) {
    return value.unparen() instanceof Expr.Call conversion
            && facts.isType(conversion.function())
            && facts.typeOf(conversion).sliceElement() == Basic.UINT8
            && facts.structureOf(conversion.arguments().get(0)) == Basic.STRING
        ? conversion.arguments().get(0)
        : value;
  }

  private static @Nullable FreshValue ofConversion(DeclarationIndex code, Expr.Call conversion) {
    Facts facts = code.facts();
    Expr operand = conversion.arguments().get(0);
    if (facts.isNil(operand)) {
      return new FreshValue(code, Kind.NIL, conversion, null, null);
    } else if (facts.structureOf(operand) != Basic.STRING
        || facts.typeOf(conversion).sliceElement() != Basic.UINT8) {
      return null;
    }
    return facts.constantOf(operand) instanceof Constant.Text text && text.bytes().isEmpty()
        ? new FreshValue(code, Kind.EMPTY, conversion, null, null)
        : new FreshValue(code, Kind.COPY, conversion, operand, null);
  }

  private static @Nullable Expr unlessZero(Facts facts, Expr size) {
    return BigInteger.ZERO.equals(facts.integerOf(size)) ? null : size;
  }

  /** Whether it has neither elements nor room. */
  boolean isBare() {
    return (kind == Kind.NIL || kind == Kind.EMPTY) && room == null;
  }

  /** The type that it spells. Null for a bare nil. */
  public @Nullable Expr spelledType() {
    Expr start = value;
    if (value instanceof Expr.Call call && code.facts().calls(call, Builtin.APPEND)) {
      start = call.arguments().get(0).unparen();
    }
    if (start instanceof Expr.Call call) {
      return code.facts().isType(call.function())
          ? call.function().unparen()
          : call.arguments().get(0);
    }
    return start instanceof Expr.Composite literal ? literal.type() : null;
  }

  public boolean isNil() {
    return kind == Kind.NIL;
  }

  /** Whether emptying a used slice or map of that type can give the same. */
  public boolean canBeRestored(Type type) {
    if (type.structure() instanceof Type.MapOf) {
      return kind == Kind.EMPTY;
    }
    // A length above the capacity would lose its panic.
    boolean fits = kind != Kind.ZEROED || Nodes.same(length, room);
    return type.structure() instanceof Type.Slice && kind != Kind.FILLED && fits;
  }

  /** Whether its room is a constant of at most so many elements. */
  public boolean hasRoomUpTo(long most) {
    BigInteger size = room == null ? BigInteger.ZERO : code.facts().integerOf(room);
    return size != null && size.compareTo(BigInteger.valueOf(most)) <= 0;
  }

  public boolean hasConstantRoom() {
    return hasRoomUpTo(Integer.MAX_VALUE);
  }
}

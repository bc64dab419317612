package noalias.query.length;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import noalias.query.AppendedSlice;
import noalias.query.DeclarationIndex;
import noalias.query.OtherBuilds;
import noalias.query.Purity;
import noalias.query.ReadOnlyCalls;
import noalias.resolve.Builtin;
import noalias.site.facts.Facts;
import noalias.site.facts.Local;
import noalias.syntax.Expr;
import noalias.syntax.Operator;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.types.Basic;
import noalias.types.Constant;
import noalias.types.Identity;
import noalias.types.MemberLookup;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** Reads expressions as counts. */
public final class Counts {
  private static final int DEEPEST_DEFINITION = 3;

  private final DeclarationIndex code;
  private final Facts facts;
  private int definitionsOpen;

  public Counts(DeclarationIndex code) {
    this.code = code;
    this.facts = code.facts();
  }

  /**
   * The value of an integer expression, also where its arithmetic wraps round: it is taken apart
   * only if it adds up lengths and small constants, which cannot overflow.
   */
  public Count exactValueOf(Expr expression) {
    Count parts = valueOf(expression);
    return parts.isOfLengths() || !(expression.unparen() instanceof Expr.Binary)
        ? parts
        : Count.of(value(expression.unparen(), null));
  }

  /** The value of an integer expression, if none of its arithmetic overflows. */
  public Count valueOf(Expr expression) {
    Expr bare = expression.unparen();
    Long fixed = small(facts.integerOf(bare));
    if (fixed != null && code.namesIn(bare).isEmpty()) {
      return Count.of(fixed);
    } else if (bare instanceof Expr.Call call && call.arguments().size() == 1) {
      Expr operand = call.arguments().get(0);
      Count length = facts.calls(call, Builtin.LEN) ? lengthOf(operand) : null;
      if (length != null) {
        return length;
      } else if (fixed != null
          && facts.isType(call.function())
          && facts.constantOf(operand) != null) {
        return valueOf(operand);
      }
    }
    // Arithmetic in a narrower type may wrap round.
    Count computed = bare instanceof Expr.Binary binary && isInt(binary) ? compute(binary) : null;
    return computed != null && computed.isSimple() ? computed : Count.of(value(bare, fixed));
  }

  private @Nullable Count compute(Expr.Binary binary) {
    return switch (binary.operator()) {
      case ADD -> valueOf(binary.left()).plus(valueOf(binary.right()));
      case SUB -> valueOf(binary.left()).minus(valueOf(binary.right()));
      case MUL -> valueOf(binary.left()).times(valueOf(binary.right()));
      default -> null;
    };
  }

  private Factor value(Expr bare, @Nullable Long fixed) {
    Factor factor = new Factor(Factor.Kind.VALUE, bare, code.identity(bare));
    factor.isInt = isInt(bare);
    Type structure = facts.structureOf(bare);
    factor.wideType =
        structure == Basic.INT64 || structure == Basic.UINT64 ? facts.typeOf(bare) : null;
    factor.fitsInt = isNarrow(bare) || structure == Basic.INT || structure == Basic.INT32;
    factor.fixed = fixed;
    factor.variesByPlatform = fixed != null && OtherBuilds.mayChangeValue(code, bare);
    factor.isNonNegative =
        (fixed != null && !factor.variesByPlatform)
            ? fixed >= 0
            : facts.structureOf(bare) instanceof Basic basic
                && basic.isUnsigned()
                && Purity.isInteger(code, bare);
    if (ReadOnlyCalls.isReflectedSize(facts, bare) || facts.calls(bare, Builtin.CAP)) {
      factor.isNonNegative = true;
      factor.bytesEach =
          facts.calls(bare, Builtin.CAP) && bare instanceof Expr.Call cap
              ? bytesOfElement(cap.arguments().get(0))
              : 1;
    } else if (fixed == null
        && bare instanceof Expr.Call least
        && facts.calls(least, Builtin.MIN)) {
      List<Count> parts = least.arguments().stream().map(this::exactValueOf).toList();
      factor.isNonNegative = parts.stream().allMatch(part -> part.isAtLeast(0));
      parts.stream()
          .filter(Count::isOfLengths)
          .forEach(part -> factor.bytesEach = Math.max(factor.bytesEach, part.bytesEach()));
    } else if (fixed == null) {
      inherit(factor, sourceOf(bare));
    }
    return factor;
  }

  /** A count that is at least the value, and has its sign. */
  private @Nullable Count sourceOf(Expr bare) {
    if (bare instanceof Expr.Binary binary) {
      Long right = small(facts.integerOf(binary.right()));
      boolean shrinks = binary.operator() == Operator.DIV || binary.operator() == Operator.SHR;
      Count whole = shrinks && right != null && right > 0 ? valueOf(binary.left()) : null;
      return whole != null && whole.fixed() == null ? whole : null;
    } else if (bare instanceof Expr.Call call) {
      return call.arguments().size() == 1
              && facts.isType(call.function())
              && isInt(call)
              && isNarrow(call.arguments().get(0))
          ? valueOf(call.arguments().get(0))
          : null;
    }
    Expr definition = code.definition(bare);
    if (definition == null || definitionsOpen == DEEPEST_DEFINITION) {
      return null;
    }
    definitionsOpen++;
    Count defined = valueOf(definition);
    definitionsOpen--;
    return defined;
  }

  private static void inherit(Factor factor, @Nullable Count source) {
    if (source != null && (source.isOfLengths() || source.soleFactor() != null)) {
      factor.isNonNegative |= source.isAtLeast(0);
      factor.fixed = source.fixed();
      factor.variesByPlatform = source.variesByPlatform();
      factor.bytesEach = source.isOfLengths() ? source.bytesEach() : 0;
      factor.mayCountNothing = source.leaves().stream().anyMatch(leaf -> leaf.mayCountNothing);
    }
  }

  /** The length of a slice, array, map or string. Null for anything else. */
  public @Nullable Count lengthOf(Expr expression) {
    Expr bare = expression.unparen();
    Type type = MemberLookup.pointee(facts.structureOf(bare)).structure();
    if (facts.constantOf(bare) instanceof Constant.Text text) {
      return bare instanceof Expr.Literal
          ? Count.of(text.bytes().length())
          : measured(bare, 1, (long) text.bytes().length());
    } else if (type instanceof Type.Array array) {
      boolean spelled =
          Purity.isRepeatable(code, bare)
              && !(bare instanceof Expr.Unary)
              && !isOfOneIteration(bare);
      return array.length() < 0 || (!spelled && OtherBuilds.mayChangeValue(code, bare))
          ? null
          : spelled ? measured(bare, 0, array.length()) : Count.of(array.length());
    } else if (bare instanceof Expr.Composite literal) {
      return literalLength(literal, type);
    } else if (bare instanceof Expr.Call call && keepsLength(call)) {
      return lengthOf(call.arguments().get(0));
    }
    Count part = bare instanceof Expr.Slice slice ? partLength(slice) : null;
    if (part != null) {
      return part;
    }
    Expr definition = code.definition(bare);
    Count defined =
        definition instanceof Expr.Composite literal && type instanceof Type.Slice
            ? literalLength(literal, type)
            : null;
    Long fixed = defined == null ? null : defined.fixed();
    if (type instanceof Type.Slice slice) {
      return measured(bare, bytesOf(slice.element()), fixed);
    } else if (type instanceof Type.MapOf map) {
      return measured(bare, bytesOf(map.key()) + bytesOf(map.value()), null);
    }
    return type == Basic.STRING ? measured(bare, 1, null) : null;
  }

  /** Whether it names a variable that does not exist before the loop around it. */
  private boolean isOfOneIteration(Expr expression) {
    Stmt loop = AppendedSlice.outermostLoop(code, expression, -1);
    for (Expr.Name name : loop == null ? List.<Expr.Name>of() : code.namesIn(expression)) {
      Local variable = code.local(name);
      if (variable != null
          && Spans.contains(Objects.requireNonNull(loop), variable.declaration().start())) {
        return true;
      }
    }
    return false;
  }

  /** How often a range over a string runs. */
  Count runesOf(Expr text) {
    if (facts.constantOf(text) instanceof Constant.Text constant) {
      String decoded = new String(constant.bytes().getBytes(ISO_8859_1), UTF_8);
      return Count.of(decoded.codePointCount(0, decoded.length()));
    }
    Factor factor = new Factor(Factor.Kind.RUNES, text.unparen(), code.identity(text));
    factor.isNonNegative = true;
    factor.bytesEach = 1;
    return Count.of(factor);
  }

  private Count measured(Expr bare, long bytesEach, @Nullable Long fixed) {
    Factor factor = new Factor(Factor.Kind.LENGTH, bare, code.identity(bare));
    factor.isNonNegative = true;
    factor.bytesEach = bytesEach;
    factor.mayCountNothing =
        facts.structureOf(bare) instanceof Type.Slice slice && facts.sizeOf(slice.element()) < 0;
    factor.fixed = fixed;
    factor.variesByPlatform = fixed != null && OtherBuilds.mayChangeValue(code, bare);
    return Count.of(factor);
  }

  private long bytesOfElement(Expr container) {
    return facts.structureOf(container) instanceof Type.Slice slice ? bytesOf(slice.element()) : 0;
  }

  /** An element of a type parameter is taken to be a word. */
  private long bytesOf(Type type) {
    long size = facts.sizeOf(type);
    return size < 0 ? Long.BYTES : size;
  }

  /** The keys of a slice leave gaps, and those of a map may repeat unless they are constants. */
  private @Nullable Count literalLength(Expr.Composite literal, Type type) {
    for (Expr element : literal.elements()) {
      if (element instanceof Expr.KeyValue pair
          && !(type instanceof Type.MapOf && facts.constantOf(pair.key()) != null)) {
        return null;
      }
    }
    return Count.of(literal.elements().size());
  }

  /** A conversion between slices and strings of bytes. */
  private boolean keepsLength(Expr.Call call) {
    return facts.isType(call.function())
        && call.arguments().size() == 1
        && !facts.isNil(call.arguments().get(0))
        && Identity.identical(unitOf(call), unitOf(call.arguments().get(0)));
  }

  private Type unitOf(Expr sequence) {
    Type type = facts.structureOf(sequence);
    return type == Basic.STRING ? Basic.UINT8 : type.sliceElement();
  }

  /** A bound that is not constant may be far out of range, which the slicing itself must report. */
  private @Nullable Count partLength(Expr.Slice slice) {
    Expr low = slice.low();
    Expr high = slice.high();
    Count from = low == null ? Count.ZERO : valueOf(low);
    Count to = high == null ? lengthOf(slice.operand()) : valueOf(high);
    boolean plain = from.fixed() != null && to != null && (high == null || to.fixed() != null);
    return to != null && plain && Purity.isRepeatable(code, slice) ? to.minus(from) : null;
  }

  private boolean isInt(Expr expression) {
    Type type = facts.typeOf(expression);
    return type == Basic.INT || type == Basic.UNTYPED_INT;
  }

  /** Whether every value of its type fits an int on every platform. */
  private boolean isNarrow(Expr expression) {
    return isInt(expression)
        || (Purity.isInteger(code, expression)
            && facts.sizeOf(facts.typeOf(expression)) < Integer.BYTES);
  }

  private static @Nullable Long small(@Nullable BigInteger value) {
    return value == null
        ? null
        : value.bitLength() > 40 ? value.signum() * (1L << 40) : value.longValue();
  }
}

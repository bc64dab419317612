package noalias.types;

import org.jspecify.annotations.Nullable;

/** Sizes, alignments and offsets, as the compiler lays types out for one architecture. */
public record Sizes(int wordSize) {
  /** The size and alignment of a type. */
  public record Layout(long size, int alignment) {}

  /** Marks a struct being laid out, or one that cannot be. */
  private static final Layout UNKNOWN = new Layout(-1, 1);

  private static final int DEEPEST_NESTING = 10_000;
  private static final long LARGEST = 1L << 60;

  public static Sizes forArchitecture(String goarch) {
    return switch (goarch) {
      case "386", "arm", "mips", "mipsle" -> new Sizes(4);
      default -> new Sizes(8);
    };
  }

  /** Null if the type is unresolved, absurdly large, or hangs on a type parameter. */
  public @Nullable Layout of(Type type) {
    Layout layout = layout(type, 0);
    return layout.size() < 0 ? null : layout;
  }

  /** The offset of a field, or -1 if it cannot be told. */
  public long offset(Struct struct, int index) {
    long end = 0;
    for (int i = 0; i <= index; i++) {
      Layout field = of(struct.fields().get(i).type());
      if (field == null) {
        return -1;
      }
      end = align(end, field.alignment()) + (i < index ? field.size() : 0);
    }
    return end;
  }

  /** Whether a type is known to take no room. It resolves no more of the type than it must. */
  public static boolean isEmpty(Type type) {
    return isEmpty(type, 0);
  }

  private static boolean isEmpty(Type type, int depth) {
    if (type.underlying() instanceof Type.Array array) {
      return array.length() == 0 || (depth < 16 && isEmpty(array.element(), depth + 1));
    }
    if (!(type.underlying() instanceof Struct struct) || depth >= 16) {
      return false;
    }
    for (Member field : struct.fields()) {
      if (!isEmpty(field.type(), depth + 1)) {
        return false;
      }
    }
    return true;
  }

  private Layout layout(Type type, int depth) {
    if (type instanceof Named named
        && named.declaration().name().equals("align64")
        && (named.declaration().packagePath().equals("sync/atomic")
            || named.declaration().packagePath().equals("internal/runtime/atomic"))) {
      return new Layout(0, 8);
    }
    Type underlying = type.underlying();
    if (underlying instanceof Unresolved
        || underlying instanceof TypeParam
        || depth > DEEPEST_NESTING) {
      return UNKNOWN;
    } else if (underlying instanceof Basic basic) {
      int size = basic.size(wordSize);
      return new Layout(size, Math.min(wordSize, basic.isComplex() ? size / 2 : size));
    } else if (underlying instanceof Type.Array array) {
      Layout element = layout(array.element(), depth + 1);
      boolean fits = element.size() >= 0 && (double) element.size() * array.length() < LARGEST;
      return array.length() < 0 || !fits
          ? UNKNOWN
          : new Layout(element.size() * array.length(), element.alignment());
    } else if (underlying instanceof Struct struct) {
      Layout known = struct.layout;
      if (known == null) {
        known = fields(struct, depth);
        struct.layout = known;
      }
      return known;
    }
    int words = underlying instanceof Type.Slice ? 3 : underlying instanceof Interface ? 2 : 1;
    return new Layout((long) words * wordSize, wordSize);
  }

  private Layout fields(Struct struct, int depth) {
    long end = 0;
    int alignment = 1;
    long last = -1;
    for (Member member : struct.fields()) {
      Layout field = layout(member.type(), depth + 1);
      if (field.size() < 0 || end > LARGEST) {
        return UNKNOWN;
      }
      alignment = Math.max(alignment, field.alignment());
      last = field.size();
      end = align(end, field.alignment()) + last;
    }
    // A final empty field is padded, so that its address stays inside the struct.
    return new Layout(align(last == 0 && end > 0 ? end + 1 : end, alignment), alignment);
  }

  private static long align(long offset, int alignment) {
    return (offset + alignment - 1) / alignment * alignment;
  }
}

package noalias.types;

import org.jspecify.annotations.Nullable;

/** Sizes, alignments and offsets, as the compiler lays types out for one architecture. */
public record Sizes(int wordSize) {
  /** The size and alignment of a type. */
  public record Layout(long size, int alignment) {}

  /** Marks a type that cannot be laid out. */
  private static final Layout UNKNOWN = new Layout(-1, 1);

  private static final long LARGEST = 1L << 60;

  public static Sizes forArchitecture(String goarch) {
    return switch (goarch) {
      case "386", "arm", "mips", "mipsle", "wasm32" -> new Sizes(4);
      default -> new Sizes(8);
    };
  }

  /** Null if the type is unresolved, absurdly large, or hangs on a type parameter. */
  public @Nullable Layout of(Type type) {
    Layout layout = layout(type, new Visited<>(UNKNOWN));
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

  /** Whether a type is known to take no room. Most are settled by their first word. */
  public boolean isEmpty(Type type) {
    Type first = type.underlying();
    for (int i = 0; i < 8 && first instanceof Struct struct && !struct.fields().isEmpty(); i++) {
      first = struct.fields().get(0).type().underlying();
    }
    Layout layout = first instanceof Struct || first instanceof Type.Array ? of(type) : null;
    return layout != null && layout.size() == 0;
  }

  private Layout layout(Type type, Visited<Layout> visited) {
    if (type instanceof Named named) {
      int forced = forcedAlignment(named.declaration());
      return forced > 0
          ? new Layout(0, forced)
          : visited.once(named, () -> layout(named.underlying(), visited));
    } else if (type instanceof Unresolved || type instanceof TypeParam) {
      return UNKNOWN;
    } else if (type instanceof Basic basic) {
      int size = basic.size(wordSize);
      return new Layout(size, Math.min(wordSize, basic.isComplex() ? size / 2 : size));
    } else if (type instanceof Type.Array array) {
      Layout element = layout(array.element(), visited);
      if (array.length() == 0) {
        return new Layout(0, element.alignment());
      }
      boolean fits = element.size() >= 0 && (double) element.size() * array.length() < LARGEST;
      return array.length() < 0 || !fits
          ? UNKNOWN
          : new Layout(element.size() * array.length(), element.alignment());
    } else if (type instanceof Struct struct) {
      Layout known = struct.layout;
      if (known == null) {
        known = fields(struct, visited);
        struct.layout = known;
      }
      return known;
    }
    int words = type instanceof Type.Slice ? 3 : type instanceof Interface ? 2 : 1;
    return new Layout((long) words * wordSize, wordSize);
  }

  private static int forcedAlignment(Named.Declaration type) {
    boolean atomic =
        type.packagePath().equals("sync/atomic")
            || type.packagePath().equals("internal/runtime/atomic");
    return switch (atomic ? type.name() : "") {
      case "align64" -> 8;
      case "align128" -> 16;
      default -> 0;
    };
  }

  private Layout fields(Struct struct, Visited<Layout> visited) {
    long end = 0;
    int alignment = 1;
    long last = -1;
    for (Member member : struct.fields()) {
      Layout field = layout(member.type(), visited);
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

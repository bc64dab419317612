package noalias.types;

import java.util.List;

/** The SIMD types, which the inliner favours. */
public final class Vectors {
  /** Declares the vectors of each architecture. */
  public static final String PACKAGE = "simd/archsimd";

  /** Declares the vectors of no fixed width. The compiler rewrites all code that uses them. */
  private static final String PORTABLE_PACKAGE = "simd";

  private static final List<String> TAGS = List.of("v128", "v256", "v512", "psve");

  private Vectors() {}

  /** Whether it lives in a vector register, which the type of its first field says. */
  public static boolean isVector(Type type) {
    return type.underlying() instanceof Struct struct
        && !struct.fields().isEmpty()
        && struct.fields().get(0).packagePath().equals(PACKAGE)
        && struct.fields().get(0).type() instanceof Named tag
        && TAGS.contains(tag.declaration().name());
  }

  public static boolean isPortable(Type type) {
    return type instanceof Named named
        && named.declaration().packagePath().equals(PORTABLE_PACKAGE)
        && Member.isExported(named.declaration().name());
  }
}

package noalias.ir;

import noalias.load.version.GoVersion;

/** Every way in which the mirrored compilers differ. Go 1.26 has none of these. */
public final class Releases {
  private Releases() {}

  /** {@code T(1)} for a type parameter is a free conversion, whatever the shape. */
  public static boolean foldsConstantIntoShape(GoVersion compiler) {
    return compiler.atLeast(27);
  }

  /** Rounding on loong64, and constant-time selection on riscv64. */
  public static boolean hasNewerIntrinsics(GoVersion compiler) {
    return compiler.atLeast(27);
  }

  /** Escape analysis knows the callees behind {@code var f func(); f = g; f()}. */
  public static boolean followsAssignedFunctions(GoVersion compiler) {
    return compiler.atLeast(27);
  }
}

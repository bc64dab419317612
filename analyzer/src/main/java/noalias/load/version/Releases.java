package noalias.load.version;

import java.util.ArrayList;
import java.util.List;

/** Every way in which the mirrored compilers differ, or are expected to. */
public final class Releases {
  public static final GoVersion LAST_WITH_BOTH_BUFFER_BUGS = new GoVersion(26, 8);

  private Releases() {}

  /** Whether the experiment exists. */
  public static boolean canFree(GoVersion toolchain) {
    return toolchain.atLeast(26);
  }

  /** The pointer gate. Go calls it temporary, but no release has lifted it. */
  public static boolean freesPointerElements(GoVersion compiler) {
    return false;
  }

  /** The bug golang/go#80697. It came with the experiment, and no release has mended it. */
  public static boolean freesWhileAliased(GoVersion toolchain) {
    return canFree(toolchain);
  }

  /** The bug golang/go#79909: the slice pass forgets that a range loop holds the array. */
  public static boolean overlooksRanges(GoVersion toolchain) {
    return !toolchain.isAfter(LAST_WITH_BOTH_BUFFER_BUGS);
  }

  /** The bug golang/go#81612: the slice pass overlooks {@code &s[i].f}. */
  public static boolean overlooksFieldAddresses(GoVersion toolchain) {
    return overlooksRanges(toolchain) || (toolchain.minor() == 27 && toolchain.patch() < 2);
  }

  /** The slice pass leaves alone what does not escape, and a named result beside a defer. */
  public static boolean movesOnlyWhatEscapes(GoVersion toolchain) {
    return toolchain.atLeast(28);
  }

  /** The experiments that are on everywhere unless GOEXPERIMENT turns them off. */
  public static List<String> defaultExperiments(GoVersion toolchain) {
    List<String> names = new ArrayList<>();
    if (toolchain.atLeast(26)) {
      names.addAll(List.of("greenteagc", "randomizedheapbase64"));
    }
    if (toolchain.atLeast(27)) {
      names.add("jsonv2");
    }
    if (toolchain.atLeast(28)) {
      names.addAll(List.of("golistexportnewformat", "mapsplitgroup", "runtimecgopurego"));
      names.addAll(List.of("simdstable", "trimbuildcache"));
    } else if (toolchain.atLeast(27)) {
      names.add("sizespecializedmalloc");
    }
    return names;
  }

  /** GOEXPERIMENT cannot turn the register ABI off on s390x. */
  public static boolean needsRegistersOnS390x(GoVersion toolchain) {
    return toolchain.atLeast(27);
  }

  /** {@code T(1)} for a type parameter is a free conversion, whatever the shape. */
  public static boolean foldsConstantIntoShape(GoVersion compiler) {
    return compiler.atLeast(27);
  }

  /**
   * {@code for i, _ = range array} does not evaluate the array, as {@code for i = range} never did.
   */
  public static boolean ignoresBlankRangeValue(GoVersion compiler) {
    return compiler.atLeast(28);
  }

  /** What a closure in the body of {@code for b.Loop()} assigns or passes is kept alive too. */
  public static boolean keepsAliveInClosures(GoVersion compiler) {
    return compiler.atLeast(28);
  }

  /** A call of {@code recover} costs what any call does, and works in a range over a function. */
  public static boolean inlinesRecover(GoVersion compiler) {
    return compiler.atLeast(28);
  }

  /** A byte-order load or store costs 1 itself, and not only to those who call it. */
  public static boolean discountsByteOrderBodies(GoVersion compiler) {
    return compiler.atLeast(28);
  }

  /** The runtime's one-result map lookups may inline the two-result ones, however costly. */
  public static boolean inlinesMapAccess(GoVersion compiler) {
    return compiler.atLeast(28);
  }

  /** How many budgets a closure gets that captures a SIMD vector. */
  public static int vectorClosureCredit(GoVersion compiler) {
    return compiler.atLeast(27) ? 16 : 11;
  }

  /** The most variable initializers that one function holds. */
  public static int initializersPerFunction(GoVersion compiler) {
    return compiler.atLeast(28) ? 1000 : Integer.MAX_VALUE;
  }

  /** The architectures that merge the loads of single bytes. */
  public static String mergingLoads(GoVersion compiler) {
    return "386 amd64 arm64 loong64 ppc64 ppc64le s390x"
        + (compiler.atLeast(28) ? " wasm wasm32" : "");
  }

  /**
   * Functions that are replaced by instructions.
   *
   * @param targets architectures, each with the least level that it needs, as in a build tag
   */
  public record Intrinsic(String packagePath, String names, String targets) {}

  /** The intrinsics that not every release has, leaving out those whose function came or went. */
  public static List<Intrinsic> ownIntrinsics(GoVersion compiler) {
    List<Intrinsic> all = new ArrayList<>();
    if (compiler.atLeast(27)) {
      all.add(new Intrinsic("math", "Ceil Floor RoundToEven Trunc", "loong64"));
      all.add(new Intrinsic("crypto/internal/constanttime", "Select", "riscv64.rva23u64"));
    }
    if (compiler.atLeast(28)) {
      String logical = "amd64 mips64 mips64le riscv64";
      String internal = "And32 And64 Anduintptr Or32 Or64 Oruintptr";
      all.add(new Intrinsic("internal/runtime/atomic", internal, logical));
      for (String type : List.of("Int32", "Int64", "Uint32", "Uint64", "Uintptr")) {
        all.add(new Intrinsic("sync/atomic", "And" + type + " Or" + type, logical));
      }
      all.add(new Intrinsic("math", "Ceil Floor Round RoundToEven Trunc", "riscv64"));
    }
    return all;
  }

  /** Whether a SIMD method that has a body is an intrinsic on amd64 all the same. */
  public static boolean replacesVectorMethod(GoVersion compiler, String name) {
    if (compiler.atLeast(28)) {
      return name.startsWith("concatPermuteScalars");
    }
    return compiler.atLeast(27)
        ? name.startsWith("ConcatPermuteScalars") || name.startsWith("As")
        : name.startsWith("SelectFromPair");
  }

  /** Escape analysis knows the callees behind {@code var f func(); f = g; f()}. */
  public static boolean followsAssignedFunctions(GoVersion compiler) {
    return compiler.atLeast(27);
  }
}

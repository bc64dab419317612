package noalias.inline;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import noalias.load.BuildContext;
import noalias.load.version.Releases;
import noalias.resolve.FuncSymbol;
import noalias.types.Vectors;

/**
 * The functions that the compiler knows by name, on one architecture. A level after an
 * architecture's name is the least that has the instruction.
 */
final class Intrinsics {
  private static final String WIDE =
      "amd64 arm64 loong64 mips64 mips64le ppc64 ppc64le riscv64 s390x";
  private static final String ATOMIC = WIDE + " mips mipsle";
  private static final String ALL = ATOMIC + " 386 arm wasm wasm32";
  private static final String COUNTING =
      "amd64 arm arm64 loong64 mips mipsle ppc64 ppc64le riscv64.rva22u64 s390x wasm wasm32";
  private static final String POPULATION =
      "amd64 arm64 loong64 ppc64 ppc64le riscv64 s390x wasm wasm32";
  private static final String SWAPPING_HALVES =
      "loong64 ppc64.power10 ppc64le.power10 riscv64.rva22u64";
  private static final String SWAPPING = "386 amd64 arm arm64 s390x " + SWAPPING_HALVES;

  private final BuildContext context;
  private final Set<String> packages = new HashSet<>();
  private final Set<String> intrinsic = new HashSet<>();
  private final Set<String> cheap = new HashSet<>();
  private final Set<String> merged = new HashSet<>();

  Intrinsics(BuildContext context) {
    this.context = context;
    addAtomics();
    addBits();
    addMath();
    addRuntime();
    add("crypto/internal/constanttime", "boolToUint8", ALL);
    add("crypto/internal/constanttime", "Select", "amd64 arm64 loong64 ppc64 ppc64le wasm wasm32");
    for (Releases.Intrinsic own : Releases.ownIntrinsics(context.rules())) {
      add(own.packagePath(), own.names(), own.targets());
    }
    add("internal/abi", "EscapeNonString", ALL);
    addCheap();
  }

  /** Whether a call is replaced by instructions, and so is never inlined. */
  boolean isIntrinsic(FuncSymbol function) {
    return function.packagePath().equals(Vectors.PACKAGE)
        ? function.declaration().lazyBody() == null
            || (isOn("amd64") && Releases.replacesVectorMethod(context.rules(), function.name()))
        : isIn(intrinsic, function);
  }

  /** Whether a call counts as one node in its caller's cost, whatever the callee's own. */
  boolean isFree(FuncSymbol function) {
    return isIntrinsic(function) || isIn(cheap, function);
  }

  /** Whether it is a byte-order load or store whose own cost is taken to be 1. */
  boolean isOneInstruction(FuncSymbol function) {
    return isIn(merged, function) && Releases.discountsByteOrderBodies(context.rules());
  }

  private boolean isIn(Set<String> names, FuncSymbol function) {
    return packages.contains(function.packagePath())
        && names.contains(function.packagePath() + "." + function.nameInPackage());
  }

  private void addCheap() {
    packages.addAll(List.of("internal/abi", "encoding/binary", "internal/byteorder"));
    cheap.add("internal/abi.NoEscape");
    for (String verb :
        isOn(Releases.mergingLoads(context.rules()))
            ? List.of("", "Put", "Append")
            : List.<String>of()) {
      for (String width : List.of("Uint16", "Uint32", "Uint64")) {
        Set<String> names = verb.equals("Append") ? cheap : merged;
        names.add("encoding/binary.littleEndian." + verb + width);
        names.add("encoding/binary.bigEndian." + verb + width);
        names.add("internal/byteorder.LE" + verb + width);
        names.add("internal/byteorder.BE" + verb + width);
      }
    }
    cheap.addAll(merged);
  }

  private void addAtomics() {
    String logical = "amd64 arm64 loong64";
    for (String verb : List.of("Add", "CompareAndSwap", "Load", "Store", "Swap")) {
      add("sync/atomic", verb + "Int32 " + verb + "Uint32 " + verb + "Uintptr", ATOMIC);
      add("sync/atomic", verb + "Int64 " + verb + "Uint64", WIDE);
    }
    for (String type : List.of("Int32", "Int64", "Uint32", "Uint64", "Uintptr")) {
      add("sync/atomic", "And" + type + " Or" + type, logical);
    }
    add("sync/atomic", "LoadPointer", ATOMIC);
    add("sync", "runtime_LoadAcquintptr runtime_StoreReluintptr", ATOMIC);
    String internal = "internal/runtime/atomic";
    add(internal, "And And8 Or Or8 Cas CasRel Casint32 Casp1 Casuintptr", ATOMIC);
    add(internal, "Load Load8 LoadAcq LoadAcquintptr Loadint32 Loadp Loaduint Loaduintptr", ATOMIC);
    add(internal, "Store Store8 StoreRel StoreReluintptr Storeint32 Storeuintptr", ATOMIC);
    add(internal, "Xadd Xaddint32 Xadduintptr Xchg Xchgint32 Xchguintptr", ATOMIC);
    add(internal, "Cas64 Casint64 Load64 LoadAcq64 Loadint64 Store64 StoreRel64 Storeint64", WIDE);
    add(internal, "Xadd64 Xaddint64 Xchg64 Xchgint64", WIDE);
    add(internal, "And32 And64 Or32 Or64", logical);
    add(internal, "Anduintptr Oruintptr", "arm64 loong64");
    add(internal, "StorepNoWB", logical + " mips mips64 mips64le mipsle riscv64 s390x");
    add(internal, "Xchg8", logical + " ppc64 ppc64le");
  }

  private void addBits() {
    String bits = "math/bits";
    add(bits, "Add Add64 Sub Sub64", WIDE);
    add(bits, "Div Div64", "amd64");
    add(bits, "Mul", WIDE + " wasm");
    add(bits, "Mul64", ALL);
    add(bits, "Len Len8 Len16 Len32 Len64", COUNTING);
    add(bits, "TrailingZeros8 TrailingZeros16 TrailingZeros32 TrailingZeros64", COUNTING + " 386");
    add(bits, "OnesCount16 OnesCount32 OnesCount64 RotateLeft64", POPULATION);
    add(bits, "OnesCount RotateLeft", POPULATION.replace(" wasm32", ""));
    add(bits, "OnesCount8", "ppc64 ppc64le riscv64.rva22u64 s390x wasm wasm32");
    add(bits, "Reverse Reverse8 Reverse16 Reverse32 Reverse64", "arm64 loong64");
    add(bits, "ReverseBytes16", SWAPPING_HALVES);
    add(bits, "ReverseBytes32 ReverseBytes64", SWAPPING);
    add(bits, "RotateLeft8 RotateLeft16", "amd64 riscv64");
    add(bits, "RotateLeft32", POPULATION + " arm");
  }

  private void addMath() {
    add("math/big", "mulWW", WIDE + " wasm");
    if (emulatesFloats()) {
      return;
    }
    String rounding = "amd64 arm64 s390x wasm wasm32";
    add("math", "sqrt", ALL);
    add(
        "math",
        "Abs",
        "arm arm64 loong64 mips mips64 mips64le mipsle ppc64 ppc64le riscv64 wasm wasm32");
    add("math", "Ceil Floor Trunc", rounding + " ppc64 ppc64le");
    add("math", "RoundToEven", rounding);
    add("math", "Round", "arm64 ppc64 ppc64le s390x");
    add("math", "Copysign", "loong64 ppc64 ppc64le riscv64 wasm wasm32");
    add("math", "FMA FMA32", "amd64 arm arm64 loong64 ppc64 ppc64le riscv64 s390x");
  }

  private boolean emulatesFloats() {
    String arm = context.setting("GOARM");
    return isOn("arm")
        ? arm.equals("5") || arm.endsWith(",softfloat")
        : context.hasTag(context.goarch() + ".softfloat");
  }

  private void addRuntime() {
    add("runtime", "KeepAlive getg slicebytetostringtmp", ALL);
    add("runtime", "memequal", "arm64");
    add("runtime", "vzeroupper", "amd64");
    add(
        "runtime",
        "publicationBarrier",
        "arm64 loong64 mips mips64 mips64le mipsle ppc64 ppc64le riscv64");
    String math = "internal/runtime/math";
    add(math, "Add64", WIDE);
    add(math, "Mul64", WIDE + " wasm");
    add(math, "MulUintptr", "386 amd64 arm64 loong64 mips64 mips64le ppc64 ppc64le riscv64");
    String sys = "internal/runtime/sys";
    add(sys, "GetCallerPC GetCallerSP GetClosurePtr", ALL);
    add(sys, "Bswap32 Bswap64", SWAPPING);
    add(sys, "Len8 Len64", COUNTING);
    add(sys, "TrailingZeros8 TrailingZeros32 TrailingZeros64", COUNTING + " 386");
    add(sys, "OnesCount64", POPULATION);
    add(sys, "Prefetch PrefetchStreamed", "amd64 arm64 loong64 ppc64 ppc64le");
    String maps = "internal/runtime/maps";
    add(maps, "bitsetFirst bitsetRemoveBelow bitsetLowestSet bitsetShiftOutLowest", "amd64");
    add(maps, "ctrlGroupMatchH2 ctrlGroupMatchEmpty ctrlGroupMatchEmptyOrDeleted", "amd64");
    add(maps, "ctrlGroupMatchFull", "amd64");
  }

  private void add(String path, String names, String architectures) {
    if (isOn(architectures)) {
      packages.add(path);
      for (String name : names.split(" ", -1)) {
        intrinsic.add(path + "." + name);
      }
    }
  }

  private boolean isOn(String architectures) {
    String goarch = context.goarch();
    String spaced = " " + architectures + " ";
    int level = spaced.indexOf(" " + goarch + ".") + 1;
    return level > 0
        ? context.hasTag(spaced.substring(level, spaced.indexOf(' ', level)))
        : spaced.contains(" " + goarch + " ");
  }
}

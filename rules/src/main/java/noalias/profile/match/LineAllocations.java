package noalias.profile.match;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import noalias.profile.pprof.PprofFunction;
import noalias.profile.pprof.Sample;
import noalias.profile.pprof.StackFrame;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import org.jspecify.annotations.Nullable;

/**
 * Charges each sample to the innermost line of the checked code on its stack. A declaration is
 * typed only when its lines are asked for. It is for one thread at a time.
 */
public final class LineAllocations {
  private static final Comparator<LineAllocation> MOST_FIRST =
      Comparator.comparingLong(LineAllocation::bytes).reversed();

  /** A sample, and the depth on its stack of the line that it is charged to. */
  private record Charge(LineMapping profile, Sample sample, int depth) {}

  /** A library's line is told from another by the function that was called. */
  private record Row(int offset, AllocationKind kind, String callee) {}

  private final Map<SourceDeclaration, List<Charge>> charges = new LinkedHashMap<>();
  private final Map<SourceDeclaration, Long> bytesIn = new LinkedHashMap<>();
  private final Map<SourceDeclaration, List<LineAllocation>> lines = new HashMap<>();
  private final IdentityHashMap<Sample, ArraySample> arrays = new IdentityHashMap<>();
  private final IdentityHashMap<Sample, Charge> bySample = new IdentityHashMap<>();
  private final Map<String, Long> unselected = new HashMap<>();
  private long testBytes;

  LineAllocations(Hotspots hotspots) {
    for (Hotspot hotspot : hotspots.ranked()) {
      hotspot.arraySamples().forEach(array -> arrays.put(array.sample(), array));
    }
    for (LineMapping profile : hotspots.profiles()) {
      profile.profile().samples().forEach(sample -> charge(profile, sample));
    }
  }

  private void charge(LineMapping profile, Sample sample) {
    List<StackFrame> stack = sample.stack();
    boolean inUnselected = false;
    for (int depth = 0; depth < stack.size(); depth++) {
      PprofFunction function = stack.get(depth).pprofFunction();
      SourceDeclaration declaration = profile.lookup.own(function);
      if (declaration != null && declaration.isChecked()) {
        Charge charge = new Charge(profile, sample, depth);
        charges.computeIfAbsent(declaration, unused -> new ArrayList<>()).add(charge);
        bySample.put(sample, charge);
        bytesIn.merge(declaration, sample.bytes(), Long::sum);
        return;
      } else if (function.isTest()) {
        testBytes += sample.bytes();
        return;
      } else if (!inUnselected && profile.lookup.isBesideCheckedCode(function)) {
        unselected.merge(function.packagePath(), sample.bytes(), Long::sum);
        inUnselected = true;
      }
    }
  }

  /** Those of at least so many bytes, the largest first. */
  public List<LineAllocation> atLeast(long bytes) {
    return inDeclarationsOf(bytes).stream().filter(line -> line.bytes() >= bytes).toList();
  }

  /** All those of the declarations that have at least so many bytes, the largest first. */
  public List<LineAllocation> inDeclarationsOf(long bytes) {
    return charges.keySet().stream()
        .filter(declaration -> bytesIn(declaration) >= bytes)
        .flatMap(declaration -> in(declaration).stream())
        .sorted(MOST_FIRST)
        .toList();
  }

  /** Those of the line on which a node of the declaration starts. */
  public List<LineAllocation> at(SourceDeclaration declaration, Node node) {
    int line = declaration.text().line(node.start());
    return in(declaration).stream().filter(each -> each.line() == line).toList();
  }

  /** Those of a declaration. Its nodes are those of {@link SourceDeclaration#code}. */
  List<LineAllocation> in(SourceDeclaration declaration) {
    return lines.computeIfAbsent(declaration, this::read);
  }

  /**
   * The call that is so many frames above the line that a sample is charged to. Null if that is not
   * in the checked code, or does not name what it calls.
   */
  public @Nullable SourceCall caller(Sample sample, int frames) {
    Charge charge = bySample.get(sample);
    List<StackFrame> stack = sample.stack();
    if (charge == null || charge.depth + frames >= stack.size()) {
      return null;
    }
    StackFrame frame = stack.get(charge.depth + frames);
    SourceDeclaration declaration = charge.profile.lookup.own(frame.pprofFunction());
    if (declaration == null || !declaration.isChecked()) {
      return null;
    }
    CodeLine line = charge.profile.lineOf(frame, declaration);
    Expr.Call call =
        line == null ? null : line.callOf(stack.get(charge.depth + frames - 1).pprofFunction());
    return call == null ? null : new SourceCall(declaration, call);
  }

  /** All that is charged to the checked code. */
  public long checkedBytes() {
    return bytesIn.values().stream().mapToLong(Long::longValue).sum();
  }

  /** All that tests and benchmarks allocate other than through the checked code. */
  public long testBytes() {
    return testBytes;
  }

  /** By import path, what the module's packages that are not selected would be charged. */
  public Map<String, Long> unselectedPackages() {
    return unselected;
  }

  private long bytesIn(SourceDeclaration declaration) {
    return bytesIn.getOrDefault(declaration, 0L);
  }

  private List<LineAllocation> read(SourceDeclaration declaration) {
    Map<Row, LineAllocation> rows = new LinkedHashMap<>();
    for (Charge charge : charges.getOrDefault(declaration, List.of())) {
      Sample sample = charge.sample;
      List<StackFrame> stack = sample.stack();
      CodeLine line = charge.profile.lineOf(stack.get(charge.depth), declaration);
      if (line == null) {
        continue;
      }
      ArraySample array = arrays.get(sample);
      double outgrown = array == null ? 0 : array.outgrown();
      if (charge.depth > 0) {
        PprofFunction callee = stack.get(charge.depth - 1).pprofFunction();
        Expr.Call call = line.callOf(callee);
        call = call != null || line.calls.isEmpty() ? call : line.calls.get(0);
        AllocationKind kind =
            call != null && CodeLine.isComputedString(call, declaration.facts())
                ? AllocationKind.STRING
                : array != null ? AllocationKind.GROWTH : kindInLibrary(charge, declaration);
        row(rows, declaration, call != null ? call : line.nodes.get(0), kind, callee)
            .add(sample, 1, outgrown);
        continue;
      }
      double grown = array == null ? 0 : array.bytes() / sample.bytes();
      if (grown > 0) {
        row(rows, declaration, line.appends.get(0), AllocationKind.GROWTH, null)
            .add(sample, grown, outgrown);
      }
      if (grown < 1) {
        Node node = allocator(line, declaration, array != null);
        row(rows, declaration, node, kindOf(node, declaration), null).add(sample, 1 - grown, 0);
      }
    }
    return List.copyOf(rows.values());
  }

  private static LineAllocation row(
      Map<Row, LineAllocation> rows,
      SourceDeclaration declaration,
      Node node,
      AllocationKind kind,
      @Nullable PprofFunction callee) {
    return rows.computeIfAbsent(
        new Row(node.start(), kind, callee == null ? "" : callee.shortName()),
        unused -> new LineAllocation(declaration, node, kind, callee));
  }

  private static AllocationKind kindInLibrary(Charge charge, SourceDeclaration user) {
    if (LibraryBuffer.growingAt(charge.sample.stack()) != null) {
      return AllocationKind.GROWTH;
    }
    StackFrame leaf = charge.sample.leaf();
    SourceDeclaration library = charge.profile.lookup.anywhere(leaf.pprofFunction(), user);
    CodeLine line = library == null ? null : charge.profile.lineOf(leaf, library);
    return library == null || line == null
        ? AllocationKind.OBJECT
        : kindOf(allocator(line, library, false), library);
  }

  /** The kinds are in the order of their likely size: an array outweighs a struct that holds it. */
  private static Node allocator(CodeLine line, SourceDeclaration declaration, boolean butAppends) {
    Node best = null;
    AllocationKind bestKind = null;
    for (Node node : line.nodes) {
      AllocationKind kind = AllocationKind.of(node, declaration.facts());
      boolean counts = kind != null && !(butAppends && kind == AllocationKind.GROWTH);
      if (kind != null && counts && (bestKind == null || kind.compareTo(bestKind) < 0)) {
        best = node;
        bestKind = kind;
      }
    }
    return best != null ? best : line.nodes.get(0);
  }

  private static AllocationKind kindOf(Node node, SourceDeclaration declaration) {
    return Objects.requireNonNullElse(
        AllocationKind.of(node, declaration.facts()), AllocationKind.OBJECT);
  }
}

package noalias.rules.reuse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import noalias.profile.match.AllocationKind;
import noalias.profile.match.LibraryBuffer;
import noalias.profile.match.LineAllocation;
import noalias.profile.match.LineAllocations;
import noalias.profile.match.Origin;
import noalias.profile.match.SourceDeclaration;
import noalias.profile.pprof.PprofFunction;
import noalias.profile.pprof.Sample;
import noalias.query.DeclarationIndex;
import noalias.query.FreshValue;
import noalias.query.Write;
import noalias.query.flow.SliceHolder;
import noalias.resolve.Builtin;
import noalias.site.facts.Facts;
import noalias.syntax.Expr;
import org.jspecify.annotations.Nullable;

/**
 * A variable or field, and what a profile shows to be allocated for it.
 *
 * @param declaration the one that declares the variable, or one that fills the field
 */
record HotHolder(SliceHolder holder, SourceDeclaration declaration, List<Sample> samples) {
  /** One holder's bytes may be spread over this many lines. */
  private static final int LINES = 4;

  /** Those of at least so many bytes, the largest first. */
  static List<HotHolder> of(LineAllocations lines, long least) {
    Map<SliceHolder, HotHolder> found = new LinkedHashMap<>();
    for (LineAllocation line : lines.atLeast(least / LINES)) {
      Expr operand = operandOf(line);
      for (Sample sample : operand == null ? List.<Sample>of() : line.samples()) {
        Origin origin =
            Origin.of(lines, sample, line.declaration(), Objects.requireNonNull(operand));
        SliceHolder holder = SliceHolder.of(origin.declaration().code(), origin.value());
        if (holder != null) {
          found
              .computeIfAbsent(
                  holder, key -> new HotHolder(key, origin.declaration(), new ArrayList<>()))
              .samples
              .add(sample);
        }
      }
    }
    return found.values().stream()
        .filter(each -> each.bytes() >= least)
        .sorted(Comparator.comparingLong(HotHolder::bytes).reversed())
        .toList();
  }

  long bytes() {
    return samples.stream().mapToLong(Sample::bytes).sum();
  }

  /** The slice, map or buffer that the line allocates for. */
  private static @Nullable Expr operandOf(LineAllocation line) {
    DeclarationIndex code = line.declaration().code();
    Facts facts = code.facts();
    if (line.node() instanceof Expr.Index element) {
      return element.operand();
    }
    if (!(line.node() instanceof Expr value)) {
      return null;
    }
    Expr target = Write.targetOf(code, value);
    if (target != null && FreshValue.of(code, value) != null) {
      return target;
    }
    PprofFunction callee = line.callee();
    if (!(value instanceof Expr.Call call)) {
      return null;
    } else if (call.function().unparen() instanceof Expr.Selector method
        && callee != null
        && LibraryBuffer.BUFFER.declares(callee)) {
      return line.kind() == AllocationKind.GROWTH ? method.operand() : null;
    }
    if (call.function() instanceof Expr.Selector method
        && method.operand() instanceof Expr.Call encoder
        && StandardCalls.nameOf(facts, encoder).equals("encoding/json.NewEncoder")) {
      return line.kind() == AllocationKind.GROWTH ? encoder.arguments().get(0) : null;
    }
    boolean grows =
        facts.calls(call, Builtin.APPEND)
            || StandardCalls.extendsFirst(facts, call)
            || (StandardCalls.writesToFirst(facts, call) && line.kind() == AllocationKind.GROWTH);
    return grows && !call.arguments().isEmpty() ? call.arguments().get(0) : null;
  }
}

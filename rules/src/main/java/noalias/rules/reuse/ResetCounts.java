package noalias.rules.reuse;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import noalias.profile.match.AllocationKind;
import noalias.profile.match.Hotspots;
import noalias.profile.match.LineAllocation;
import noalias.profile.match.SourceDeclaration;
import noalias.profile.pprof.Sample;
import noalias.query.FreshValue;
import noalias.query.Write;
import noalias.query.flow.StructShape;
import noalias.syntax.Expr;
import noalias.types.MemberLookup;
import noalias.types.Type;

/**
 * Compares how often a profile shows a field to be reset with how many of its structs were made.
 *
 * @param structBytes the size of one such struct; not positive if it is unknown
 */
record ResetCounts(Hotspots hotspots, HotHolder field, StructShape shape, long structBytes) {
  /** Sampling may miss this many times its rate in bytes. */
  private static final int UNSEEN_SAMPLES = 3;

  /** Lines that make fewer structs than this part of the resets are not read. */
  private static final int PART = 8;

  /** False if the reset did not run, or ran less than twice for each struct. */
  boolean mayRepeat(Write reset, SourceDeclaration declaration) {
    List<Sample> own =
        hotspots.lines().at(declaration, reset.target()).stream()
            .flatMap(line -> line.samples().stream())
            .toList();
    if (own.isEmpty() && wouldShow(reset)) {
      return false;
    }
    long count = own.isEmpty() ? commonest(field.samples()) : Math.round(Sample.objectsOf(own));
    long size = Math.max(1, structBytes);
    long rate =
        hotspots.profiles().stream().mapToLong(each -> each.profile().rate()).max().orElse(1);
    long unseen = structBytes > 0 && rate > 1 ? UNSEEN_SAMPLES * rate / size : 0;
    return count >= 2 * Math.max(1, structs(count * size / PART) + unseen);
  }

  /** An empty slice takes no memory, and an empty map too little for sampling to be sure of. */
  private boolean wouldShow(Write reset) {
    FreshValue fresh = FreshValue.of(reset.code(), Objects.requireNonNull(reset.value()));
    boolean isMap = reset.code().facts().structureOf(reset.target()) instanceof Type.MapOf;
    return (fresh != null && fresh.room() != null)
        || (isMap && hotspots.profiles().stream().allMatch(each -> each.profile().rate() <= 1));
  }

  /** Each fresh slice or map passes through a size at most once, or about once. */
  private static long commonest(List<Sample> samples) {
    return samples.stream()
        .collect(Collectors.groupingBy(Sample::size, Collectors.summingLong(Sample::objects)))
        .values()
        .stream()
        .max(Long::compare)
        .orElse(0L);
  }

  private long structs(long leastBytes) {
    return hotspots.lines().atLeast(leastBytes).stream()
        .filter(
            line ->
                line.kind() == AllocationKind.OBJECT
                    && line.node() instanceof Expr made
                    && shape.is(MemberLookup.pointee(line.declaration().facts().typeOf(made))))
        .mapToLong(LineAllocation::objects)
        .sum();
  }
}

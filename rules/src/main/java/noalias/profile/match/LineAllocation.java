package noalias.profile.match;

import java.util.ArrayList;
import java.util.List;
import noalias.profile.pprof.PprofFunction;
import noalias.profile.pprof.Sample;
import noalias.syntax.Node;
import org.jspecify.annotations.Nullable;

/**
 * What one line of the checked code allocated of one kind, itself or in a library that it calls.
 */
public final class LineAllocation {
  private final SourceDeclaration declaration;
  private final Node node;
  private final AllocationKind kind;
  private final @Nullable PprofFunction callee;
  private final List<Sample> samples = new ArrayList<>();
  private double bytes;
  private double objects;
  private double outgrown;

  LineAllocation(
      SourceDeclaration declaration,
      Node node,
      AllocationKind kind,
      @Nullable PprofFunction callee) {
    this.declaration = declaration;
    this.node = node;
    this.kind = kind;
    this.callee = callee;
  }

  /** Only a {@code share} of the sample counts where an append's line also makes the elements. */
  void add(Sample sample, double share, double outgrownBytes) {
    samples.add(sample);
    bytes += share * sample.bytes();
    objects += share * sample.objects();
    outgrown += outgrownBytes;
  }

  public SourceDeclaration declaration() {
    return declaration;
  }

  /**
   * What allocates: the make, literal, append, map element or conversion, or the call of the
   * library. A profile has no columns, so of several on a line this is the likeliest.
   */
  public Node node() {
    return node;
  }

  /** In the file as it is today. */
  public int line() {
    return declaration.text().line(node.start());
  }

  public AllocationKind kind() {
    return kind;
  }

  /** The function outside the checked code that it calls; null if the line itself allocates. */
  public @Nullable PprofFunction callee() {
    return callee;
  }

  /** One for each size and call stack. */
  public List<Sample> samples() {
    return samples;
  }

  public long bytes() {
    return Math.round(bytes);
  }

  public long objects() {
    return Math.round(objects);
  }

  /** The part of the bytes that is in arrays which a larger one replaced. */
  public long outgrown() {
    return Math.round(outgrown);
  }
}

package noalias.site;

import java.util.List;
import noalias.source.SourceText;
import org.jspecify.annotations.Nullable;

/**
 * An append as it is compiled somewhere other than in its function's one plain body.
 *
 * @param text the file of the outermost call that inlines it, or of a shape's first use
 * @param offset where that call or use starts
 * @param function the declaration around that call or use
 * @param instance the generic function with its type arguments, such as {@code Map[int, string]};
 *     empty if the append is not in one
 * @param causes spans of the site's file, not of {@code text}
 */
public record Copy(
    Kind kind,
    SourceText text,
    int offset,
    String function,
    String instance,
    Verdict verdict,
    @Nullable Boolean proved,
    List<Cause> causes,
    Element element,
    @Nullable Cause aliasedInSameAssignment,
    Host host) {
  public enum Kind {
    /** Inlined at a call. */
    INLINED,
    /** A generic function's body, for the type arguments of one shape. */
    SHAPE,
    /**
     * Inlined into a function that the compiler makes up: {@code (*T).M} for a method of {@code T},
     * or the one behind a method value or a generic function value.
     */
    WRAPPER
  }

  /**
   * The slice's element type, with the type arguments filled in.
   *
   * @param size in bytes, or -1 if it is not known
   * @param pointers whether it certainly holds any
   */
  public record Element(long size, boolean pointers) {}

  /**
   * The function of the binary whose code holds the copy.
   *
   * @param offset where it is declared, or -1 for a wrapper or a package's initialization
   * @param shapes the underlying types that it is compiled for, if it is generic
   * @param isInlined whether the append got there by inlining a call, and not only by copying
   */
  public record Host(SourceText text, int offset, List<String> shapes, boolean isInlined) {}
}

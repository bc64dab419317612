package noalias.report.census;

import java.util.Set;
import noalias.profile.match.ArraySample;
import noalias.site.CauseKind;
import noalias.site.Verdict;

/**
 * The arrays of one size that one compiled form of an append allocated.
 *
 * @param size the size class of each, in bytes
 * @param outgrown the part of {@code bytes} in arrays that a larger one replaced
 */
record AppendBytes(
    Verdict verdict, Set<CauseKind> causes, long size, double bytes, double outgrown) {
  private static final long SMALLEST_FREED = 16;

  /** Arrays that fill the last class, of 32 KiB, are just over the runtime's limit. */
  private static final long FIRST_TOO_LARGE = 32_768;

  static AppendBytes of(ArraySample arrays, Verdict verdict, Set<CauseKind> causes) {
    return new AppendBytes(
        verdict, causes, arrays.sample().size(), arrays.bytes(), arrays.outgrown());
  }

  static AppendBytes unknown(ArraySample arrays) {
    return of(arrays, Verdict.UNKNOWN, Set.of());
  }

  /** Growth under a call. A builder's or a buffer's slice is not the caller's own. */
  static AppendBytes inLibrary(ArraySample arrays) {
    return arrays.growing().container() == null
        ? unknown(arrays)
        : of(arrays, Verdict.MISSED, Set.of(CauseKind.NOT_LOCAL));
  }

  /** Whether it has no cause but these, and so would be freed without them. */
  boolean blockedOnlyBy(Set<CauseKind> kinds) {
    return verdict == Verdict.MISSED && kinds.containsAll(causes);
  }

  boolean isFreedWithout(Set<CauseKind> lifted) {
    boolean freed = verdict == Verdict.FREED || blockedOnlyBy(lifted);
    return freed && size >= SMALLEST_FREED && size < FIRST_TOO_LARGE;
  }
}

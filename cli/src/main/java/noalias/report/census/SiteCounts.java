package noalias.report.census;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import noalias.site.AppendSite;
import noalias.site.Cause;
import noalias.site.CauseKind;
import noalias.site.Site;
import noalias.site.Verdict;

/** The counts of a file, a package or a whole run. */
public final class SiteCounts {
  private final Counter<Verdict> appends = new Counter<>();
  private final Counter<Verdict> defers = new Counter<>();
  private final Counter<Set<CauseKind>> misses = new Counter<>();
  private int proved;

  public void add(Site site) {
    if (!(site instanceof AppendSite append)) {
      defers.add(site.verdict());
      return;
    }
    appends.add(site.verdict());
    if (Boolean.TRUE.equals(append.proved())) {
      proved++;
    }
    if (site.verdict() == Verdict.MISSED) {
      misses.add(kinds(site.causes()));
    }
  }

  static Set<CauseKind> kinds(List<Cause> causes) {
    Set<CauseKind> kinds = EnumSet.noneOf(CauseKind.class);
    for (Cause cause : causes) {
      kinds.add(cause.kind());
    }
    return kinds;
  }

  void add(SiteCounts other) {
    appends.addAll(other.appends);
    defers.addAll(other.defers);
    misses.addAll(other.misses);
    proved += other.proved;
  }

  /** Every append, those in dead code included. */
  int appends() {
    return appends.total();
  }

  int appends(Verdict verdict) {
    return appends.of(verdict);
  }

  int defers() {
    return defers.total();
  }

  int defers(Verdict verdict) {
    return defers.of(verdict);
  }

  int proved() {
    return proved;
  }

  /** The misses that have this cause, perhaps among others. */
  int blockedBy(CauseKind kind) {
    return misses.where(causes -> causes.contains(kind));
  }

  /** The misses that have no cause but these, and so would be freed without them. */
  int blockedOnlyBy(Set<CauseKind> kinds) {
    return misses.where(kinds::containsAll);
  }

  int freedIf(CompilerChange change) {
    return appends(Verdict.FREED) + blockedOnlyBy(change.lifted());
  }
}

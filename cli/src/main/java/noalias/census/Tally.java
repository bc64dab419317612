package noalias.census;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import noalias.site.AppendSite;
import noalias.site.Cause;
import noalias.site.CauseKind;
import noalias.site.Site;
import noalias.site.Verdict;

/** The counts of a file, a package or a whole run. */
public final class Tally {
  private final int[] appends = new int[Verdict.values().length];
  private final int[] defers = new int[Verdict.values().length];
  private final Map<Set<CauseKind>, Integer> missesByCauses = new HashMap<>();
  private int proved;

  public void add(Site site) {
    if (!(site instanceof AppendSite append)) {
      defers[site.verdict().ordinal()]++;
      return;
    }
    appends[site.verdict().ordinal()]++;
    if (Boolean.TRUE.equals(append.proved())) {
      proved++;
    }
    if (site.verdict() == Verdict.MISSED) {
      Set<CauseKind> kinds = EnumSet.noneOf(CauseKind.class);
      for (Cause cause : site.causes()) {
        kinds.add(cause.kind());
      }
      addMisses(kinds, 1);
    }
  }

  void add(Tally other) {
    for (int i = 0; i < appends.length; i++) {
      appends[i] += other.appends[i];
      defers[i] += other.defers[i];
    }
    proved += other.proved;
    for (Map.Entry<Set<CauseKind>, Integer> entry : other.missesByCauses.entrySet()) {
      addMisses(entry.getKey(), entry.getValue());
    }
  }

  private void addMisses(Set<CauseKind> kinds, int count) {
    missesByCauses.put(kinds, missesByCauses.getOrDefault(kinds, 0) + count);
  }

  /** Every append, those in dead code included. */
  int appends() {
    return sum(appends);
  }

  int appends(Verdict verdict) {
    return appends[verdict.ordinal()];
  }

  int defers() {
    return sum(defers);
  }

  int defers(Verdict verdict) {
    return defers[verdict.ordinal()];
  }

  int proved() {
    return proved;
  }

  /** The misses that have this cause, perhaps among others. */
  int blockedBy(CauseKind kind) {
    int count = 0;
    for (Map.Entry<Set<CauseKind>, Integer> entry : missesByCauses.entrySet()) {
      count += entry.getKey().contains(kind) ? entry.getValue() : 0;
    }
    return count;
  }

  /** The misses that have no cause but these, and so would be freed without them. */
  int blockedOnlyBy(Set<CauseKind> kinds) {
    int count = 0;
    for (Map.Entry<Set<CauseKind>, Integer> entry : missesByCauses.entrySet()) {
      count += kinds.containsAll(entry.getKey()) ? entry.getValue() : 0;
    }
    return count;
  }

  int freedIf(WhatIf change) {
    return appends(Verdict.FREED) + blockedOnlyBy(change.lifted());
  }

  private static int sum(int[] counts) {
    int sum = 0;
    for (int count : counts) {
      sum += count;
    }
    return sum;
  }
}

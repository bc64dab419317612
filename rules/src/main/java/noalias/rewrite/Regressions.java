package noalias.rewrite;

import java.util.BitSet;
import java.util.List;
import noalias.site.AppendSite;
import noalias.site.FileSites;
import noalias.site.Site;
import noalias.site.Verdict;

/** Compares a file's analysis before and after a fix. No fix adds, drops or reorders a site. */
public final class Regressions {
  private Regressions() {}

  /** The indices of the declarations that got worse; all of them if the file no longer checks. */
  public static BitSet between(FileSites before, FileSites after) {
    BitSet worse = new BitSet();
    int count = before.declarations().size();
    if (after.failures().size() > before.failures().size()
        || after.declarations().size() != count) {
      worse.set(0, count);
      return worse;
    }
    for (int i = 0; i < count; i++) {
      worse.set(
          i, isWorse(before.declarations().get(i).sites(), after.declarations().get(i).sites()));
    }
    return worse;
  }

  private static boolean isWorse(List<Site> before, List<Site> after) {
    if (before.size() != after.size()) {
      return true;
    }
    for (int i = 0; i < before.size(); i++) {
      Site old = before.get(i);
      Site now = after.get(i);
      if ((old.verdict() == Verdict.FREED && now.verdict() != Verdict.FREED)
          || (freesArrayInUse(now) && !freesArrayInUse(old))) {
        return true;
      }
    }
    return false;
  }

  /** A generic append counts too: it is freed for some type arguments. */
  private static boolean freesArrayInUse(Site site) {
    return site instanceof AppendSite append
        && append.aliasedInSameAssignment() != null
        && append.verdict() != Verdict.MISSED;
  }
}

package noalias.analysis;

import java.util.AbstractList;
import java.util.List;
import java.util.function.Supplier;
import noalias.site.Site;
import org.jspecify.annotations.Nullable;

/** Sites that get their verdicts when the first is asked for. It is for one thread at a time. */
final class LazySites extends AbstractList<Site> {
  private final Supplier<List<Site>> compile;
  private @Nullable List<Site> sites;

  LazySites(Supplier<List<Site>> compile) {
    this.compile = compile;
  }

  @Override
  public Site get(int index) {
    return compiled().get(index);
  }

  @Override
  public int size() {
    return compiled().size();
  }

  private List<Site> compiled() {
    if (sites == null) {
      sites = compile.get();
    }
    return sites;
  }
}

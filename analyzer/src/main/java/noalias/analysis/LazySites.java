package noalias.analysis;

import java.util.AbstractList;
import java.util.List;
import java.util.function.Supplier;
import noalias.site.Site;
import noalias.types.Lazy;

/** Sites that get their verdicts when the first is asked for. */
final class LazySites extends AbstractList<Site> {
  private final Lazy<List<Site>> sites;

  LazySites(Supplier<List<Site>> compile) {
    this.sites = new Lazy<>(compile, List.of());
  }

  @Override
  public Site get(int index) {
    return sites.get().get(index);
  }

  @Override
  public int size() {
    return sites.get().size();
  }
}

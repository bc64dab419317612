package noalias.profile.match;

import java.util.List;
import noalias.profile.growth.SizeHistogram;
import noalias.query.flow.SliceHolder;
import org.jspecify.annotations.Nullable;

/**
 * What the samples of one call stack are the arrays of.
 *
 * @param site the checked code's append, or its call of the library that appends
 * @param depth the site's position on the stack; 0 for an append of the checked code
 */
public record AllocationSite(
    SourceCall site,
    int depth,
    @Nullable LibraryBuffer container,
    HolderSearch holderSearch,
    SizeHistogram.Appends appends) {

  /** What tells its slice from others. Each call of a library has local variables of its own. */
  Object sliceKey() {
    return holderSearch.holder() instanceof SliceHolder.Variable variable
            && !holderSearch.place().body().isChecked()
        ? List.of(variable, site.body(), site.start())
        : holderSearch.holder();
  }
}

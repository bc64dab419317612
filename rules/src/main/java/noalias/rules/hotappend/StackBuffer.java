package noalias.rules.hotappend;

import static noalias.site.storage.GrownSlice.BUFFER_BYTES;

import java.util.ArrayList;
import java.util.List;
import noalias.profile.pprof.Sample;
import noalias.query.flow.SliceHolder;
import noalias.site.facts.Local;
import noalias.site.facts.Occurrence;
import noalias.site.facts.Role;

/**
 * The first elements of a local slice may be on the stack, and a fix may take that buffer away. A
 * slice that ends there is in no histogram. If it is returned, the profile has it at the return.
 */
final class StackBuffer {
  /** Where its function was inlined, this many are taken to have ended unseen for each one seen. */
  private static final int UNSEEN_FOR_EACH_SEEN = 4;

  private final HotSlice hotSlice;

  StackBuffer(HotSlice hotSlice) {
    this.hotSlice = hotSlice;
  }

  /** Whether an element would fit a buffer, and no array was seen that would. */
  boolean isInUse() {
    return hotSlice.slice.holder() instanceof SliceHolder.Variable
        && hotSlice.arrays().size() <= BUFFER_BYTES
        && hotSlice.smallest() > BUFFER_BYTES;
  }

  /** How many slices began in a buffer, whether or not they outgrew it. */
  double slices() {
    Local local = hotSlice.local();
    if (local == null || !isInUse()) {
      return 0;
    }
    List<Sample> moved = new ArrayList<>();
    for (Occurrence use : local.occurrences()) {
      if (use.role() == Role.RETURNED || use.role() == Role.COPIED) {
        moved.addAll(hotSlice.samplesAt(hotSlice.body, use.user()));
      }
    }
    moved.removeIf(sample -> sample.size() > BUFFER_BYTES);
    boolean inlined =
        hotSlice.slice.arraySamples().stream()
            .anyMatch(arrays -> arrays.sample().leaf().inlinedInto() != null);
    return Sample.objectsOf(moved) + hotSlice.count() * (inlined ? 1 + UNSEEN_FOR_EACH_SEEN : 1);
  }
}

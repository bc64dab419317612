package noalias.site.storage;

import java.util.List;
import noalias.syntax.Node;
import org.jspecify.annotations.Nullable;

/** Where one declaration's slices keep their arrays. Each answer is worked out when first asked. */
public interface Storage {
  /** Of a declaration that has not been compiled. */
  Storage UNKNOWN =
      new Storage() {
        @Override
        public @Nullable List<GrownSlice> slices(Setting setting) {
          return null;
        }

        @Override
        public Answer inlinable() {
          return Answer.UNKNOWN;
        }

        @Override
        public CostRange cost() {
          return new CostRange(0, Integer.MAX_VALUE);
        }

        @Override
        public int spareCostOfCallers() {
          return 0;
        }

        @Override
        public boolean gainsFromInlining() {
          return true;
        }
      };

  /** The code that a declaration is compiled into. */
  enum Setting {
    OWN_BODY,
    /** An inlined copy, whose results the caller stores on the heap. */
    INLINED_AND_KEPT,
    /** An inlined copy, whose results the caller only reads. */
    INLINED_AND_READ
  }

  /**
   * The slices that it appends to, in the order of their last appends. One in a function literal is
   * listed for each copy of that. There are none in a copy if it cannot be inlined, and the answer
   * is null if the declaration is past a limit of the analysis.
   */
  @Nullable List<GrownSlice> slices(Setting setting);

  Answer inlinable();

  /** The least and the most that the inliner may take it to cost. */
  CostRange cost();

  /** How much more it may cost before a caller in its package becomes too large to inline. */
  int spareCostOfCallers();

  /** Whether inlining can save an allocation other than those of {@link #slices}. */
  boolean gainsFromInlining();

  /** Bounds on an inlining cost. */
  record CostRange(int low, int high) {}

  /**
   * Whether a make or literal that is assigned to a grown slice is a stack array of constant size,
   * here or in a caller that inlines it.
   */
  default boolean staysOnStack(Node value) {
    for (Setting setting : List.of(Setting.OWN_BODY, Setting.INLINED_AND_READ)) {
      List<GrownSlice> slices = slices(setting);
      for (GrownSlice slice : slices == null ? List.<GrownSlice>of() : slices) {
        for (Backing start : slice.starts()) {
          if (start.at().start() == value.start() && start.atBest() == Home.FIXED) {
            return true;
          }
        }
      }
    }
    return false;
  }
}

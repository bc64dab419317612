package noalias.stackbuffer;

import java.util.ArrayList;
import java.util.List;
import noalias.escape.Escapes;
import noalias.ir.Ir;
import noalias.ir.Variable;
import noalias.load.version.GoVersion;
import noalias.load.version.Releases;
import org.jspecify.annotations.Nullable;

/**
 * The decision of {@code slice/slice.go} to grow a variable on the stack, and to move it to the
 * heap before the one statement that hands it on.
 *
 * @param certain whether it hangs on no unresolved callee
 */
record Move(Variable slice, Ir before, boolean keepsCapacity, boolean certain) {
  private static final int LEAST_WEIGHT = 2;

  /** Null if the pass leaves the variable alone. */
  static @Nullable Move of(Variable slice, UseCensus census, GoVersion compiler, Escapes escapes) {
    SliceUses uses = census.of(slice);
    if (uses == null || uses.unexplained != 0 || uses.weight < LEAST_WEIGHT) {
      return null;
    }
    boolean seesRanges = !Releases.overlooksRanges(compiler);
    List<Ir> handovers = new ArrayList<>(uses.handovers);
    handovers.addAll(seesRanges ? uses.ranges : List.of());
    if (handovers.size() != 1
        || uses.handedOnInLoop
        || uses.elementAddressed
        || (seesRanges && uses.rangedInLoop)
        || (uses.partOfElementAddressed && !Releases.overlooksFieldAddresses(compiler))) {
      return null;
    }
    if (Releases.movesOnlyWhatEscapes(compiler)
        && ((slice.storage == Variable.Storage.PPARAMOUT && census.hasDefer())
            || !escapes.of(uses.appends.get(0)).escapes())) {
      return null;
    }
    boolean certain = true;
    for (SliceUses.Argument argument : uses.arguments) {
      Escapes.Fate fate = escapes.ofArgument(argument.callee(), argument.index());
      if (fate.leaks()) {
        return null;
      }
      certain &= fate.doubt() == null;
    }
    return new Move(slice, handovers.get(0), uses.revealsCapacity, certain);
  }

  /** Whether the first compilers with this pass move the array while a pointer to it is in use. */
  static boolean isMiscompiled(Variable slice, UseCensus census, Escapes escapes) {
    SliceUses uses = census.of(slice);
    return uses != null
        && (uses.partOfElementAddressed || uses.assignedWhileRanged)
        && of(slice, census, Releases.LAST_WITH_BOTH_BUFFER_BUGS, escapes) != null;
  }
}

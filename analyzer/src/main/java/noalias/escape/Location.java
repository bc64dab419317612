package noalias.escape;

import java.util.ArrayList;
import java.util.List;
import noalias.ir.Func;
import noalias.ir.FuncRef;
import noalias.ir.Variable;
import org.jspecify.annotations.Nullable;

/** A variable or an allocation, with the places that its contents flow to. */
final class Location {
  /** Takes a value after {@code derefs} indirections; -1 takes its address. */
  record Hole(Location target, int derefs) {
    Hole shift(int more) {
      return new Hole(target, derefs + more);
    }
  }

  /** A parameter of a declared function, whose body is read only if an address gets here. */
  record Argument(FuncRef callee, int index, List<Hole> results) {}

  final Func owner;
  final List<Hole> flows = new ArrayList<>(2);
  int loopDepth;

  /** Whether it is on the heap whatever flows where. */
  boolean onHeap;

  /** Null if it is an allocation, or stands for a value on its way. */
  @Nullable Variable variable;

  /** Its position among its function's results, or -1. */
  int resultIndex = -1;

  /** Whether what arrives here is written through or called. */
  boolean touches;

  boolean captured;
  boolean sharedWithClosure;
  boolean reassigned;
  @Nullable Argument argument;

  /** If it stands for something unresolved, what that is. */
  @Nullable String unresolved;

  Location(Func owner, int loopDepth) {
    this.owner = owner;
    this.loopDepth = loopDepth;
  }

  Hole hole() {
    return new Hole(this, 0);
  }

  /** Whether this may still be in use when the frame or iteration that holds {@code other} ends. */
  boolean outlives(Location other) {
    if (resultIndex >= 0) {
      return !encloses(other.owner, owner);
    }
    return (owner == other.owner && loopDepth < other.loopDepth) || encloses(owner, other.owner);
  }

  private static boolean encloses(Func outer, Func inner) {
    for (Func func = inner.parent; func != null; func = func.parent) {
      if (func == outer) {
        return true;
      }
    }
    return false;
  }
}

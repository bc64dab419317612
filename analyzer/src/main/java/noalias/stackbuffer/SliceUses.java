package noalias.stackbuffer;

import java.util.ArrayList;
import java.util.List;
import noalias.ir.Append;
import noalias.ir.Ir;

/** What the slice pass notes about one variable. */
final class SliceUses {
  /** The variable as the argument of a known function. */
  record Argument(Ir callee, int index) {}

  /** The mentions that may leave a second reference to the array. */
  int unexplained;

  int declarationDepth;

  /** Each append to itself counts once, and once more for each loop that it is in. */
  int weight;

  final List<Append> appends = new ArrayList<>(1);
  final List<Argument> arguments = new ArrayList<>(0);

  /** The returns and assignments that hand it on, and the range loops over it. */
  final List<Ir> handovers = new ArrayList<>(1);

  final List<Ir> ranges = new ArrayList<>(0);
  boolean handedOnInLoop;
  boolean rangedInLoop;
  boolean revealsCapacity;
  boolean elementAddressed;
  boolean partOfElementAddressed;
  boolean assignedWhileRanged;
  int openRanges;
}

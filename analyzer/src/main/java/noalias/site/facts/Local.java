package noalias.site.facts;

import java.util.ArrayList;
import java.util.List;
import noalias.ir.Func;
import noalias.ir.Variable;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.types.Type;

/** A local variable, parameter or named result, with every mention of it, in dead code too. */
public final class Local {
  private final Variable variable;
  private final Expr.Name declaration;
  private final Node function;
  private final List<Occurrence> occurrences = new ArrayList<>();
  private final List<Occurrence> changes = new ArrayList<>(2);
  private int firstAddress = Integer.MAX_VALUE;
  private boolean captured;
  private boolean changedByLiteral;

  Local(Variable variable, Expr.Name declaration, Node function) {
    this.variable = variable;
    this.declaration = declaration;
    this.function = function;
  }

  void add(Occurrence occurrence) {
    boolean inLiteral = occurrence.function().start() != function.start();
    occurrences.add(occurrence);
    captured |= inLiteral;
    if (occurrence.role() == Role.ASSIGNED || occurrence.role() == Role.PART_ASSIGNED) {
      changes.add(occurrence);
      changedByLiteral |= inLiteral;
    } else if (occurrence.role() == Role.ADDRESSED) {
      firstAddress = Math.min(firstAddress, occurrence.start());
    }
  }

  public String name() {
    return declaration.name();
  }

  public Expr.Name declaration() {
    return declaration;
  }

  public Type type() {
    return variable.type;
  }

  /** The function literal that declares it, or else the declaration. */
  public Node function() {
    return function;
  }

  public boolean isResult() {
    return variable.storage == Variable.Storage.PPARAMOUT;
  }

  /** The variables of a range over a function are parameters only to the compiler. */
  public boolean isParameter() {
    return variable.storage == Variable.Storage.PPARAM
        && variable.owner.kind != Func.Kind.RANGE_BODY;
  }

  /** In source order, without the declaration. */
  public List<Occurrence> occurrences() {
    return occurrences;
  }

  public List<Occurrence> occurrencesBetween(int start, int end) {
    return Spans.between(occurrences, start, end);
  }

  /** The assignments to it or to a part of it. */
  public List<Occurrence> changes() {
    return changes;
  }

  public boolean isChangedBetween(int start, int end) {
    return !Spans.between(changes, start, end).isEmpty();
  }

  public boolean isAddressedBefore(int offset) {
    return firstAddress < offset;
  }

  public boolean isCaptured() {
    return captured;
  }

  public boolean isChangedByLiteral() {
    return changedByLiteral;
  }

  /** Whether code that does not name it, such as a call, may change it. */
  public boolean isShared() {
    return isAddressedBefore(Integer.MAX_VALUE) || changedByLiteral;
  }
}

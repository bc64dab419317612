package noalias.ir;

import noalias.syntax.Node;
import noalias.types.Type;

/** A label, or a branch. The label is empty for a plain {@code break} or {@code continue}. */
public final class Jump extends Ir {
  /** What it stands for in the source. */
  public enum Origin {
    WRITTEN,
    /** The end of an iteration that has variables of its own. */
    LOOP_VARIABLE,
    INLINED_RETURN
  }

  public String label;
  public Origin origin;

  /** The label as written, or the loop's variable. */
  public String subject;

  public Jump(Op op, String label, Node at) {
    this(op, label, Origin.WRITTEN, label, at);
  }

  public Jump(Op op, String label, Origin origin, String subject, Node at) {
    super(op, Type.Tuple.VOID, at, NONE);
    this.label = label;
    this.origin = origin;
    this.subject = subject;
  }
}

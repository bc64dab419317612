package noalias.alias;

import java.util.ArrayList;
import java.util.List;
import noalias.ir.Append;
import noalias.ir.Func;
import noalias.ir.Global;
import noalias.ir.Ir;
import noalias.ir.Name;
import noalias.ir.Op;
import noalias.ir.Variable;
import noalias.site.Cause;
import noalias.site.CauseForm;
import noalias.source.SourceText;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/** All that keeps the alias pass from proving an append, or may. It holds on to no IR. */
public final class Obstacles {
  final List<Cause> causes = new ArrayList<>();

  /** Set whether or not the append is proved. */
  public @Nullable Cause aliasedInSameAssignment;

  private final SourceText text;

  private Obstacles(SourceText text) {
    this.text = text;
  }

  /**
   * From the append's own body if that is among the proofs. A literal that is inlined or copied
   * everywhere has none, and needs the proof in each place.
   */
  public static Obstacles of(List<Proof> proofs, SourceText text) {
    Obstacles obstacles = new Obstacles(text);
    for (Proof proof : deciding(proofs)) {
      obstacles.add(proof);
    }
    return obstacles;
  }

  /** The proofs that a verdict rests on. */
  public static List<Proof> deciding(List<Proof> proofs) {
    List<Proof> standing = new ArrayList<>(1);
    for (Proof proof : proofs) {
      if (!proof.isCopy()) {
        return List.of(proof);
      } else if (!proof.isInlined) {
        standing.add(proof);
      }
    }
    // If inlining leaves one function of a literal, the compiler reports that one as the literal.
    return standing.size() == 1 ? standing : proofs;
  }

  private void add(Proof proof) {
    Append append = proof.append;
    Ir operand = append.operand();
    Expr written = append.call.arguments().get(0);
    // Inlining a literal into the slice's own function ends the capture.
    Func capturer = proof.mayHold() ? null : append.capturedBy;
    CauseForm foreign = foreignForm(operand, capturer, written);
    if (foreign != null) {
      add(foreign, written);
    } else if (operand instanceof Name name
        && name.variable.storage == Variable.Storage.PPARAMOUT) {
      causes.add(new Cause(CauseForm.NAMED_RESULT, name.variable.at, name.variable.name));
    }
    if (capturer != null && capturer.at instanceof Stmt.Range range) {
      add(CauseForm.RANGE_OVER_FUNCTION, range);
    }
    if (!isSelfAppend(proof.target, operand, written)) {
      add(CauseForm.NOT_SELF_APPEND, append.call);
    } else if (foreign == null && capturer == null && !proof.followed) {
      add(CauseForm.TYPE_SWITCH_VARIABLE, written);
    }
    // To a captured slice, the inlined literal's own call hides all that is in it.
    for (Cause blocker : capturer != null && proof.isCopy() ? List.<Cause>of() : proof.blockers) {
      if (blocker.form() == CauseForm.PARAMETER) {
        // An inlined call's parameter is a local, but one that shares its argument's array.
        add(CauseForm.PARAMETER, written);
      } else if (blocker.form() != CauseForm.ALIASED || blocker.start() != operand.at.start()) {
        causes.add(blocker);
      }
    }
    if (proof.mayBeDead != null) {
      causes.add(proof.mayBeDead);
    }
    if (aliasedInSameAssignment == null) {
      aliasedInSameAssignment = proof.aliasedInSameAssignment;
    }
  }

  private void add(CauseForm form, Node at) {
    causes.add(new Cause(form, at, ""));
  }

  /** What the operand is, if it is stored somewhere other than in a variable of this function. */
  private static @Nullable CauseForm foreignForm(
      Ir operand, @Nullable Func capturer, Expr written) {
    if (operand instanceof Name name) {
      if (capturer != null && capturer.kind != Func.Kind.RANGE_BODY) {
        return CauseForm.CAPTURED;
      }
      return name.variable.storage == Variable.Storage.PPARAM ? CauseForm.PARAMETER : null;
    }
    if (operand instanceof Global || (operand.op == Op.UNKNOWN && operand.kids.length == 0)) {
      return CauseForm.GLOBAL;
    }
    Expr bare = written.unparen();
    if (bare instanceof Expr.Selector) {
      return CauseForm.FIELD;
    }
    return bare instanceof Expr.Index
        ? CauseForm.ELEMENT
        : bare instanceof Expr.Unary ? CauseForm.DEREFERENCE : null;
  }

  private boolean isSelfAppend(@Nullable Ir target, Ir operand, Expr written) {
    if (target instanceof Name assigned) {
      return operand instanceof Name name && name.variable == assigned.variable;
    }
    return target != null
        && !Global.isBlank(target)
        && target.at instanceof Expr assigned
        && tokensOf(assigned.unparen()).equals(tokensOf(written.unparen()));
  }

  private String tokensOf(Node node) {
    StringBuilder tokens = new StringBuilder();
    for (int i = node.start(); i < node.end() && i < text.bytes().length; i++) {
      if (Byte.toUnsignedInt(text.bytes()[i]) > ' ') {
        tokens.append((char) text.bytes()[i]);
      }
    }
    return tokens.toString();
  }
}

package noalias.analysis;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import noalias.alias.Proof;
import noalias.ir.Append;
import noalias.ir.Func;
import noalias.ir.Global;
import noalias.ir.Ir;
import noalias.ir.Name;
import noalias.ir.Op;
import noalias.ir.Variable;
import noalias.resolve.FileScope;
import noalias.site.AppendSite;
import noalias.site.Cause;
import noalias.site.CauseForm;
import noalias.site.CauseKind;
import noalias.site.Verdict;
import noalias.source.SourceText;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Stmt;
import noalias.types.Pointers;
import noalias.types.Type;
import noalias.types.TypeNames;
import noalias.types.TypeParam;
import noalias.types.Unresolved;
import org.jspecify.annotations.Nullable;

/** Turns what the alias pass found into a verdict, by way of the pointer and spread gates. */
final class AppendVerdicts {
  private static final Comparator<Cause> ORDER =
      (a, b) ->
          a.kind() != b.kind()
              ? a.kind().compareTo(b.kind())
              : a.start() != b.start() ? a.start() - b.start() : a.end() - b.end();

  private final Append append;
  private final FileScope file;
  private final Set<Cause> certain = new TreeSet<>(ORDER);
  private final Set<Cause> possible = new TreeSet<>(ORDER);

  private AppendVerdicts(Append append, FileScope file) {
    this.append = append;
    this.file = file;
  }

  static AppendSite of(Append append, List<Proof> all, String function, FileScope file) {
    if (all.isEmpty()) {
      return new AppendSite(append.call, function, Verdict.NOT_COMPILED, false, List.of(), null);
    }
    List<Proof> deciding = deciding(all);
    AppendVerdicts causes = new AppendVerdicts(append, file);
    deciding.forEach(causes::addCausesOfProof);
    Boolean proved =
        !causes.certain.isEmpty() ? Boolean.FALSE : causes.possible.isEmpty() ? Boolean.TRUE : null;
    causes.addGates();
    boolean missed = !causes.certain.isEmpty();
    Set<Cause> reported = missed ? causes.certain : causes.possible;
    Verdict verdict =
        missed ? Verdict.MISSED : reported.isEmpty() ? Verdict.FREED : Verdict.UNKNOWN;
    Cause shared = Boolean.TRUE.equals(proved) ? deciding.get(0).aliasedInSameAssignment : null;
    return new AppendSite(append.call, function, verdict, proved, List.copyOf(reported), shared);
  }

  /**
   * The compiler reports an append proved if any function that holds it proves it. A literal that
   * is inlined everywhere is in no function of its own, and needs the proof in each place.
   */
  private static List<Proof> deciding(List<Proof> all) {
    Proof best = null;
    for (Proof proof : all) {
      if (proof.place != Proof.Place.INLINED
          && (best == null
              || proof.holds()
              || (!best.holds() && proof.place != Proof.Place.LITERAL_COPY))) {
        best = proof;
      }
    }
    return best == null ? all : List.of(best);
  }

  private void addCausesOfProof(Proof proof) {
    Ir operand = proof.append.operand();
    Expr written = append.call.arguments().get(0);
    CauseForm foreign = foreignKind(append.operand(), written);
    if (foreign != null) {
      add(foreign, written, "");
    } else if (operand instanceof Name name
        && name.variable.storage == Variable.Storage.PPARAMOUT) {
      add(CauseForm.NAMED_RESULT, name.variable.at, name.variable.name);
    }
    Func capturer = append.capturedBy;
    if (capturer != null && capturer.at instanceof Stmt.Range range) {
      add(CauseForm.RANGE_OVER_FUNCTION, range, "");
    }
    if (!isSelfAppend(proof.target, operand, written)) {
      add(CauseForm.NOT_SELF_APPEND, append.call, "");
    } else if (foreign == null && capturer == null && !proof.followed) {
      add(CauseForm.TYPE_SWITCH_VARIABLE, written, "");
    } else if (foreign == null && capturer == null) {
      proof.blockers.forEach(this::add);
    }
    if (proof.mayBeDead != null) {
      add(proof.mayBeDead);
    }
  }

  /** What the operand is, if it is stored somewhere other than in a variable of this function. */
  private @Nullable CauseForm foreignKind(Ir operand, Expr written) {
    if (operand instanceof Name name) {
      if (append.capturedBy != null && append.capturedBy.kind != Func.Kind.RANGE_BODY) {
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
    SourceText text = file.text();
    StringBuilder tokens = new StringBuilder();
    for (int i = node.start(); i < node.end() && i < text.bytes().length; i++) {
      if (Byte.toUnsignedInt(text.bytes()[i]) > ' ') {
        tokens.append((char) text.bytes()[i]);
      }
    }
    return tokens.toString();
  }

  private void addGates() {
    Expr.Call call = append.call;
    Type element = append.type.sliceElement();
    Pointers pointers = Pointers.of(element);
    Unresolved unresolved = pointers.unresolved();
    if (pointers.certain()) {
      add(CauseForm.POINTER_ELEMENTS, call, TypeNames.of(element, file.owner().path()));
    } else if (unresolved != null) {
      add(CauseForm.UNRESOLVED, call, unresolved.what());
    } else if (!pointers.none()) {
      List<String> names = pointers.parameters().stream().map(TypeParam::name).toList();
      add(CauseForm.TYPE_PARAMETER, call, String.join(" and ", names));
    }
    if (call.spread()) {
      add(CauseForm.SPREAD, call.arguments().get(call.arguments().size() - 1), "");
    }
  }

  private void add(CauseForm form, Node at, String subject) {
    add(new Cause(form, at, subject));
  }

  private void add(Cause cause) {
    boolean doubtful =
        cause.kind() == CauseKind.UNRESOLVED || cause.kind() == CauseKind.TYPE_PARAMETER;
    (doubtful ? possible : certain).add(cause);
  }
}

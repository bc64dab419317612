package noalias.inspect;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import noalias.site.AppendSite;
import noalias.site.Cause;
import noalias.site.CauseKind;
import noalias.site.Semantics.TypeKind;
import noalias.site.Verdict;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * A local or a named result that grows, with a missed append, in a loop begun after its
 * declaration.
 *
 * @param writes the declaration and then every assignment, in source order
 * @param first the first missed append, where the finding goes
 * @param repeated the missed append in the loop, which may be the first
 * @param loop the outermost loop around it that began after the declaration
 */
public record Growth(
    Code code,
    Variable variable,
    List<Write> writes,
    AppendSite first,
    AppendSite repeated,
    Stmt loop) {

  /** Null if the variable has no missed append in such a loop. */
  public static @Nullable Growth of(Code code, Variable variable) {
    List<Write> writes = new ArrayList<>();
    writes.add(Write.of(code, variable, variable.declaration()));
    for (Expr.Name mention : variable.mentions()) {
      if (Variable.isTarget(code, mention)) {
        writes.add(Write.of(code, variable, mention));
      }
    }
    Node owner = code.function(variable.declaration());
    AppendSite first = null;
    Growth found = null;
    for (Write write : writes) {
      AppendSite site = write.site(code);
      if (site == null
          || site.verdict() != Verdict.MISSED
          || !Nodes.same(code.function(site.call()), owner)) {
        continue;
      }
      first = first == null ? site : first;
      Stmt loop = outermostLoop(code, site.call(), variable.declaration().start());
      // A spread is never freed, so another append stands for the loop if there is one.
      if (loop != null
          && (found == null || (found.repeated.call().spread() && !site.call().spread()))) {
        found = new Growth(code, variable, writes, first, site, loop);
      }
    }
    return found;
  }

  /** The outermost loop of its function that repeats the node but not what is at the offset. */
  public static @Nullable Stmt outermostLoop(Code code, Node node, int declaredAt) {
    Stmt loop = null;
    for (Node outer = code.enclosing(node);
        outer != null && !(outer instanceof Expr.FuncLit);
        outer = code.enclosing(outer)) {
      if (repeats(outer, node.start()) && !repeats(outer, declaredAt)) {
        loop = (Stmt) outer;
      }
    }
    return loop;
  }

  private static boolean repeats(Node node, int offset) {
    if (node instanceof Stmt.For loop) {
      Stmt init = loop.init();
      return Spans.contains(loop, offset) && (init == null || offset >= init.end());
    }
    return node instanceof Stmt.Range loop
        && Spans.contains(loop, offset)
        && !Spans.contains(loop.operand(), offset);
  }

  /** The function that declares the slice. */
  public Node function() {
    return code.function(variable.declaration());
  }

  /** Whether it only ever holds arrays that the function made small and grew by itself. */
  public boolean isOwned() {
    for (Write write : writes) {
      if (write.kind() == Write.Kind.SIZED || write.kind() == Write.Kind.FOREIGN) {
        return false;
      }
    }
    return !variable.isAddressedBefore(loop.end());
  }

  /** The slice's type as its declaration spells it. */
  public @Nullable Expr type() {
    Expr declared = variable.declaredType();
    return declared != null ? declared : writes.get(0).spelledType();
  }

  public boolean holdsPointers() {
    return has(CauseKind.POINTER_ELEMENTS);
  }

  private boolean has(CauseKind kind) {
    for (Cause cause : repeated.causes()) {
      if (cause.kind() == kind) {
        return true;
      }
    }
    return false;
  }

  /** False also for elements of a type parameter or of an unresolved type. */
  public boolean isPointerFree() {
    if (holdsPointers() || has(CauseKind.UNRESOLVED) || has(CauseKind.TYPE_PARAMETER)) {
      return false;
    }
    Expr type = type();
    Expr probe = type instanceof Expr.SliceType slice ? slice.element() : type;
    return probe == null
        || code.semantics().kindOf(probe) != TypeKind.OTHER
        || code.semantics().typeName(probe).startsWith("complex");
  }

  /** The causes of the first append and of the loop's, each once, by kind and position. */
  public List<Cause> causes() {
    if (first.offset() == repeated.offset()) {
      return first.causes();
    }
    Set<Cause> causes =
        new TreeSet<>(
            (a, b) -> a.kind() != b.kind() ? a.kind().compareTo(b.kind()) : place(a) - place(b));
    causes.addAll(first.causes());
    causes.addAll(repeated.causes());
    return new ArrayList<>(causes);
  }

  /** Some causes are marked at each append but are about the slice. */
  private static int place(Cause cause) {
    return cause.kind() == CauseKind.POINTER_ELEMENTS || cause.kind() == CauseKind.NOT_LOCAL
        ? 0
        : cause.start();
  }

  /** The first write that gives it an array. */
  public Write firstAllocation() {
    for (Write write : writes) {
      if (write.kind() != Write.Kind.NIL) {
        return write;
      }
    }
    throw new IllegalStateException("a growing slice has an append");
  }

  /** Code before this offset can only see the slice as nil. */
  public int nilUntil() {
    Expr.Name target = firstAllocation().target();
    Stmt around = outermostLoop(code, target, variable.declaration().start());
    return around == null ? target.start() : around.start();
  }
}

package noalias.query;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import noalias.resolve.Symbol;
import noalias.site.AppendSite;
import noalias.site.Cause;
import noalias.site.CauseKind;
import noalias.site.Verdict;
import noalias.site.facts.Local;
import noalias.site.facts.Occurrence;
import noalias.site.facts.Role;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Field;
import noalias.syntax.Node;
import noalias.syntax.Stmt;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * A slice that a function grows again and again: one of its own variables, a parameter or a field.
 *
 * @param root the variable that is the slice, or that its fields start from; null for a global
 * @param writes for a variable its declaration, and then every assignment, in source order
 * @param first where the finding goes: the first append that is not freed, or else the first; for a
 *     parameter or its field, the one in the loop
 * @param repeated an append in the loop, and one that is not freed if there is any
 * @param loop the outermost loop around it that began after the declaration; without one, the
 *     statement of a spread that another append follows
 */
public record AppendedSlice(
    DeclarationIndex code,
    @Nullable Local root,
    List<Write> writes,
    AppendSite first,
    AppendSite repeated,
    Stmt loop) {

  /** Of the slice that an append extends. Null if no loop repeats an append to it. */
  public static @Nullable AppendedSlice of(DeclarationIndex code, AppendSite site) {
    Expr slice = site.call().arguments().get(0).unparen();
    Expr base = slice;
    while (base instanceof Expr.Selector field && code.facts().symbolOf(field) == null) {
      base = field.operand().unparen();
    }
    Local root = code.local(base);
    boolean isField = !Nodes.same(base, slice);
    if (root == null && !(isField && code.facts().symbolOf(base) instanceof Symbol.Global)) {
      return null;
    }
    Node function = isField || root == null ? code.function(slice) : root.function();
    int declaredAt = root == null ? -1 : root.declaration().start();
    List<Write> writes =
        isField || root == null ? fieldWrites(code, (Expr.Selector) slice) : writes(code, root);

    AppendSite first = null;
    AppendSite repeated = null;
    Stmt loop = null;
    for (Write write : writes) {
      AppendSite append = write.site();
      if (append == null || isDead(append) || !Nodes.same(code.function(append.call()), function)) {
        continue;
      }
      first = first == null || (!isMissed(first) && isMissed(append)) ? append : first;
      Stmt around = outermostLoop(code, append.call(), declaredAt);
      if (around != null && (repeated == null || rank(append) > rank(repeated))) {
        repeated = append;
        loop = around;
      }
    }
    if (repeated == null && root != null && !isField && !root.isParameter()) {
      repeated = outgrownSpread(code, root, writes);
      loop = repeated == null ? null : code.listed(repeated.call());
    }
    // What its caller lent may have any length, so only the loop gives rise to advice.
    first = root != null && root.isParameter() ? repeated : first;
    return first == null || repeated == null || loop == null
        ? null
        : new AppendedSlice(code, root, writes, first, repeated, loop);
  }

  /** A spread sizes the array for itself, so the next append is likely to copy all of it again. */
  private static @Nullable AppendSite outgrownSpread(
      DeclarationIndex code, Local variable, List<Write> writes) {
    for (Write write : writes) {
      AppendSite append = write.site();
      if (append != null && append.call().spread() && !isDead(append)) {
        for (Occurrence later :
            variable.occurrencesBetween(append.call().end(), code.root().end())) {
          if (later.role() == Role.APPENDED_TO) {
            return append;
          }
        }
      }
    }
    return null;
  }

  /** A verdict can take far longer than the advice on a size, so a gate stands for one. */
  private static boolean isDead(AppendSite site) {
    return !site.isGated() && site.verdict() == Verdict.NOT_COMPILED;
  }

  private static boolean isMissed(AppendSite site) {
    return site.isGated() || site.verdict() == Verdict.MISSED;
  }

  /** A spread is never freed, so another miss stands for the loop if there is one. */
  private static int rank(AppendSite site) {
    return !isMissed(site) ? 0 : site.call().spread() ? 1 : 2;
  }

  private static List<Write> writes(DeclarationIndex code, Local variable) {
    List<Write> writes = new ArrayList<>();
    writes.add(Write.of(code, variable.declaration()));
    for (Occurrence change : variable.changes()) {
      writes.add(Write.of(code, change.name()));
    }
    return writes;
  }

  static List<Write> fieldWrites(DeclarationIndex code, Expr.Selector field) {
    String member = field.member().name();
    return code.once(List.of(AppendedSlice.class, member), () -> writesByIdentity(code, member))
        .getOrDefault(code.identity(field), List.of());
  }

  private static Map<String, List<Write>> writesByIdentity(DeclarationIndex code, String member) {
    Map<String, List<Write>> writes = new HashMap<>();
    for (Expr.Name name : code.names(member)) {
      if (code.parent(name) instanceof Expr.Selector field
          && field.end() == name.end()
          && code.facts().roleOf(field) == Role.ASSIGNED) {
        writes
            .computeIfAbsent(code.identity(field), unused -> new ArrayList<>())
            .add(Write.of(code, field));
      }
    }
    return writes;
  }

  /** The outermost loop of its function that repeats the node but not what is at the offset. */
  public static @Nullable Stmt outermostLoop(DeclarationIndex code, Node node, int declaredAt) {
    LoopNest loops = code.loops(node);
    return loops == null ? null : loops.outermost(node.start(), declaredAt);
  }

  /** The slice, as its first append names it. */
  public Expr slice() {
    return first.call().arguments().get(0).unparen();
  }

  /** Whether it is a parameter or a field, whose array comes from elsewhere. */
  public boolean isBorrowed() {
    return root == null || root.isParameter() || slice() instanceof Expr.Selector;
  }

  /** The variable of a slice that is not borrowed. */
  public Local variable() {
    return Objects.requireNonNull(root);
  }

  public boolean isResult() {
    return !isBorrowed() && variable().isResult();
  }

  public boolean isInLoop() {
    return Nodes.loopBody(loop) != null;
  }

  /** The function that grows the slice. */
  public Node function() {
    return code.function(loop);
  }

  /** Whether it {@link #makesItsOwnArrays}, and nothing else can reach it while it grows. */
  public boolean isOwned() {
    return makesItsOwnArrays() && !variable().isAddressedBefore(loop.end());
  }

  /** Whether it is only given arrays that the function made small and grew by itself. */
  public boolean makesItsOwnArrays() {
    if (isBorrowed()) {
      return false;
    }
    for (Write write : writes) {
      if (write.kind() == Write.Kind.SIZED || write.kind() == Write.Kind.FOREIGN) {
        return false;
      }
    }
    return true;
  }

  /** The slice's type as its declaration spells it. */
  public @Nullable Expr type() {
    Node declaration = code.parent(variable().declaration());
    Expr declared =
        declaration instanceof Field field
            ? field.type()
            : declaration instanceof Decl.ValueSpec spec ? spec.type() : null;
    return declared != null ? declared : writes.get(0).spelledType();
  }

  public Type element() {
    return code.facts().typeOf(slice()).sliceElement();
  }

  /** The causes of the first append and of the loop's, each once, by kind and position. */
  public List<Cause> causes() {
    if (first.offset() == repeated.offset() || !isMissed(repeated)) {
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

  /** Code before this offset can only see the variable as nil. */
  public int nilUntil() {
    Expr target = firstAllocation().target();
    Stmt around = outermostLoop(code, target, variable().declaration().start());
    return around == null ? target.start() : around.start();
  }
}

package noalias.query;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import noalias.site.AppendSite;
import noalias.site.Site;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * The slices that one declaration grows in loops. The shape of the tree rules most appends out, so
 * that their declarations are never resolved.
 */
public final class AppendedSlices {
  /** The appends whose operands are written alike. */
  private static final class Alike {
    int size;
    boolean inLoop;
    boolean hasSpread;
    boolean mayBeCounted;
  }

  private final DeclarationIndex code;
  private final IdentityHashMap<AppendSite, Alike> groups = new IdentityHashMap<>();
  private final Map<String, Optional<AppendedSlice>> known = new HashMap<>();
  private final IdentityHashMap<Node, Boolean> withDefault = new IdentityHashMap<>(2);
  private int count = -1;

  public AppendedSlices(DeclarationIndex code) {
    this.code = code;
    Map<String, Alike> bySpelling = new HashMap<>();
    for (Site site : code.sites()) {
      if (site instanceof AppendSite append
          && !append.call().arguments().isEmpty()
          && isNameOrField(append.call().arguments().get(0))
          && code.user(append.call()) instanceof Stmt.Assign) {
        String spelling =
            Nodes.withoutSpaces(code.text(), append.call().arguments().get(0).unparen());
        Alike alike = bySpelling.computeIfAbsent(spelling, unused -> new Alike());
        groups.put(append, alike);
        alike.size++;
        alike.hasSpread |= append.call().spread();
      }
    }
    for (Site site : code.sites()) {
      Alike alike = site instanceof AppendSite ? groups.get(site) : null;
      if (alike != null
          && site instanceof AppendSite append
          && AppendedSlice.outermostLoop(code, append.call(), -1) != null) {
        alike.inLoop = true;
        alike.mayBeCounted = alike.mayBeCounted || mayRunEachIteration(append, alike.size == 1);
      }
    }
  }

  private static boolean isNameOrField(Expr slice) {
    Expr base = slice.unparen();
    while (base instanceof Expr.Selector field) {
      base = field.operand().unparen();
    }
    return base instanceof Expr.Name;
  }

  /** False for the append of a plain filter, and of a loop that counts nothing or may stop. */
  private boolean mayRunEachIteration(AppendSite site, boolean isAlone) {
    Node inner = site.call();
    boolean leaves = false;
    for (Node outer = code.parent(inner);
        outer != null && code.affords(1);
        outer = code.parent(outer)) {
      List<Stmt> statements = Nodes.statements(outer);
      if (Nodes.loopBody(outer) != null) {
        return (!(outer instanceof Stmt.For loop)
                || loop.condition() instanceof Expr.Binary
                || loop.condition() instanceof Expr.Paren)
            && !code.jumps().cutShort((Stmt) outer, isAlone ? site.offset() : 0);
      } else if (!statements.isEmpty()) {
        leaves |= Nodes.last(statements) instanceof Stmt.Branch;
      } else if (!leaves && mayBeSkipped(outer, inner)) {
        return false;
      }
      inner = outer;
    }
    return false;
  }

  private boolean mayBeSkipped(Node choice, Node branch) {
    if (choice instanceof Stmt.If test) {
      return branch.start() == test.then().start() && test.otherwise() == null;
    }
    List<Stmt.Case> cases =
        choice instanceof Stmt.Switch tagged
            ? tagged.cases()
            : choice instanceof Stmt.TypeSwitch typed ? typed.cases() : List.of();
    return !cases.isEmpty() && !withDefault.computeIfAbsent(choice, unused -> hasDefault(cases));
  }

  private static boolean hasDefault(List<Stmt.Case> cases) {
    for (Stmt.Case clause : cases) {
      if (clause.values().isEmpty()) {
        return true;
      }
    }
    return false;
  }

  /** Whether an append that is written like this one stands in a loop. */
  public boolean isInLoop(AppendSite site) {
    Alike alike = groups.get(site);
    return alike != null && alike.inLoop;
  }

  /** Whether no other append is written like this one. */
  public boolean isAlone(AppendSite site) {
    Alike alike = groups.get(site);
    return alike != null && alike.size == 1;
  }

  /** Whether the append's slice may grow again and again. */
  private boolean mayGrow(AppendSite site) {
    Alike alike = groups.get(site);
    return alike != null && (alike.inLoop || alike.hasSpread);
  }

  /** How many slices grow again and again. Those of one name in different scopes each count. */
  public int count() {
    if (count < 0) {
      for (Site site : code.sites()) {
        if (site instanceof AppendSite append) {
          of(append);
        }
      }
      count = 0;
      for (Optional<AppendedSlice> slice : known.values()) {
        count += slice.isPresent() ? 1 : 0;
      }
    }
    return count;
  }

  /** Whether the final length of the append's slice is worth working out. */
  public boolean mayBeCounted(AppendSite site) {
    Alike alike = groups.get(site);
    return alike != null && (alike.mayBeCounted || (alike.hasSpread && !alike.inLoop));
  }

  /** The slice that an append extends, if a loop grows it. */
  public @Nullable AppendedSlice of(AppendSite site) {
    if (!mayGrow(site)) {
      return null;
    }
    String identity = code.identity(site.call().arguments().get(0));
    return known
        .computeIfAbsent(identity, unused -> Optional.ofNullable(AppendedSlice.of(code, site)))
        .orElse(null);
  }
}

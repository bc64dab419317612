package noalias.inspect;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import noalias.site.AppendSite;
import noalias.site.Site;
import noalias.syntax.Node;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * The slices that one declaration grows in loops. The shape of the tree rules most appends out, so
 * that their declarations are never resolved.
 */
public final class Slices {
  /** The appends whose operands are written alike. */
  private static final class Alike {
    boolean inLoop;
    boolean hasSpread;
    boolean mayBeCounted;
  }

  private final Code code;
  private final IdentityHashMap<AppendSite, Alike> groups = new IdentityHashMap<>();
  private final Map<String, Optional<Growth>> known = new HashMap<>();
  private int count = -1;

  public Slices(Code code) {
    this.code = code;
    Map<String, Alike> bySpelling = new HashMap<>();
    for (Site site : code.sites()) {
      if (site instanceof AppendSite append
          && !append.call().arguments().isEmpty()
          && code.user(append.call()) instanceof Stmt.Assign) {
        String spelling =
            Nodes.withoutSpaces(code.text(), append.call().arguments().get(0).unparen());
        Alike alike = bySpelling.computeIfAbsent(spelling, unused -> new Alike());
        groups.put(append, alike);
        if (Growth.outermostLoop(code, append.call(), -1) != null) {
          alike.inLoop = true;
          alike.mayBeCounted = alike.mayBeCounted || mayRunEachIteration(append);
        }
        alike.hasSpread |= append.call().spread();
      }
    }
  }

  /** False for the append of a plain filter, and of a loop that counts nothing. */
  private boolean mayRunEachIteration(AppendSite site) {
    Node inner = site.call();
    for (Node outer = code.parent(inner); outer != null; outer = code.parent(outer)) {
      if (Nodes.loopBody(outer) != null) {
        return !(outer instanceof Stmt.For loop)
            || (loop.condition() != null && loop.post() != null);
      } else if (outer instanceof Stmt.If choice && inner.start() == choice.then().start()) {
        return choice.otherwise() != null
            || Nodes.last(choice.then().statements()) instanceof Stmt.Branch;
      }
      inner = outer;
    }
    return false;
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
      for (Optional<Growth> slice : known.values()) {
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
  public @Nullable Growth of(AppendSite site) {
    Alike alike = groups.get(site);
    if (alike == null || !(alike.inLoop || alike.hasSpread)) {
      return null;
    }
    String identity = code.identity(site.call().arguments().get(0));
    return known
        .computeIfAbsent(identity, unused -> Optional.ofNullable(Growth.of(code, site)))
        .orElse(null);
  }
}

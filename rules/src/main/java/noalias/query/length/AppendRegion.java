package noalias.query.length;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import noalias.query.AppendedSlice;
import noalias.query.DeclarationIndex;
import noalias.query.FreshField;
import noalias.query.Nodes;
import noalias.query.Write;
import noalias.site.AppendSite;
import noalias.site.facts.Local;
import noalias.site.facts.Occurrence;
import noalias.site.facts.Role;
import noalias.syntax.Expr;
import noalias.syntax.Field;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.types.Identity;
import org.jspecify.annotations.Nullable;

/**
 * The statements of one block over which a slice grows, from the first that appends to the last.
 *
 * @param start the write that gives a slice of the function's own its value before them
 * @param appends those in the statements, in source order
 */
public record AppendRegion(@Nullable Write start, List<Stmt> statements, List<Expr.Call> appends) {
  /** Null if something other than an append may change the slice on the way. */
  static @Nullable AppendRegion of(AppendedSlice growth) {
    FreshField fresh = FreshField.of(growth.code(), growth.slice());
    AppendRegion ofFresh =
        fresh == null
            ? null
            : of(
                growth,
                Stream.concat(Stream.of(fresh.initial()), growth.writes().stream()).toList(),
                false);
    return fresh != null && ofFresh != null && ofFresh.end() <= fresh.reachableFrom()
        ? ofFresh
        : of(growth, growth.writes(), growth.isBorrowed());
  }

  private static @Nullable AppendRegion of(
      AppendedSlice growth, List<Write> writes, boolean isBorrowed) {
    DeclarationIndex code = growth.code();
    Write start = null;
    List<Expr.Call> appends = new ArrayList<>();
    int reset = Integer.MAX_VALUE;
    boolean onlyNil = true;
    List<Expr> others = new ArrayList<>();
    for (Write write : writes) {
      AppendSite site = write.site();
      if (!Nodes.same(code.function(write.target()), growth.function())) {
        return null;
      } else if (site != null) {
        appends.add(site.call());
      } else if (excludes(code, write.target(), growth.first().call())) {
        others.add(write.target());
      } else if (appends.isEmpty()) {
        others.add(write.target());
        start = write;
        onlyNil &= write.kind() == Write.Kind.NIL;
      } else {
        reset = Math.min(reset, write.target().start());
      }
    }
    AppendRegion appendRegion =
        isBorrowed
            ? borrowed(growth, appends)
            : start == null ? null : owned(growth, start, onlyNil, appends);
    return appendRegion == null
            || !Spans.between(others, appendRegion.home().start(), appendRegion.end()).isEmpty()
            || reset < Math.max(appendRegion.end(), Nodes.last(appends).end())
        ? null
        : appendRegion;
  }

  /** Whether two places are in different branches of one choice, which no loop repeats. */
  private static boolean excludes(DeclarationIndex code, Node one, Node other) {
    Node branch = one;
    Node common = code.parent(one);
    while (common != null && !Spans.contains(common, other.start())) {
      branch = common;
      common = code.parent(common);
    }
    boolean isBranch =
        common instanceof Stmt.If choice
            ? Math.min(branch.start(), other.start()) >= choice.then().start()
            : branch instanceof Stmt.Case clause
                && Nodes.own(Stmt.Branch.class, clause).stream()
                    .noneMatch(jump -> jump.kind() == Stmt.BranchKind.FALLTHROUGH);
    return isBranch && AppendedSlice.outermostLoop(code, one, -1) == null;
  }

  private static @Nullable AppendRegion owned(
      AppendedSlice growth, Write start, boolean onlyNil, List<Expr.Call> appends) {
    DeclarationIndex code = growth.code();
    Stmt starting = start.statement();
    Node block = starting == null ? null : code.parent(starting);
    boolean dominates = block != null && Spans.contains(block, Nodes.last(appends).start());
    if (start.kind() == Write.Kind.FOREIGN || !(dominates || onlyNil)) {
      return null;
    }
    int since = (dominates ? start.target() : growth.variable().declaration()).start();
    Stmt loop = AppendedSlice.outermostLoop(code, appends.get(0), since);
    Stmt home = code.listed(loop != null ? loop : appends.get(0));
    List<Expr.Call> all = withLastUse(growth, appends);
    while (home != null && home.start() > since) {
      Node list = Objects.requireNonNull(code.parent(home));
      List<Expr.Call> inside = Spans.between(all, list.start(), list.end());
      if (inside.size() == all.size()
          || endsGrowth(code, list, all.subList(inside.size(), all.size()))) {
        return new AppendRegion(start, span(code, home, inside), inside);
      }
      home =
          code.listed(
              Objects.requireNonNull(
                  list instanceof Stmt && code.listed(list) == list ? list : code.parent(list)));
    }
    return null;
  }

  /** {@code return append(s, x)} is the slice's last growth in all but name. */
  private static List<Expr.Call> withLastUse(AppendedSlice growth, List<Expr.Call> appends) {
    Occurrence last = Nodes.last(growth.variable().occurrences());
    List<Expr.Call> all = new ArrayList<>(appends);
    if (!growth.isBorrowed()
        && last.role() == Role.APPENDED_TO
        && last.start() > Nodes.last(appends).end()
        && Nodes.same(last.function(), growth.function())
        && AppendedSlice.outermostLoop(
                growth.code(), last.name(), growth.variable().declaration().start())
            == null) {
      all.add((Expr.Call) last.user());
    }
    return all;
  }

  /** Whether none of the later appends can run once these statements have. */
  private static boolean endsGrowth(DeclarationIndex code, Node list, List<Expr.Call> later) {
    List<Stmt> statements = Nodes.statements(list);
    if (Nodes.last(statements) instanceof Stmt.Return) {
      return true;
    }
    Node common = list;
    for (Expr.Call append : later) {
      while (!Spans.contains(common, append.start())) {
        common = Objects.requireNonNull(code.parent(common));
      }
      if (!(common instanceof Stmt.If || Nodes.isBreakable(common))
          || Nodes.loopBody(common) != null) {
        return false;
      }
    }
    return !(Nodes.last(statements) instanceof Stmt.Branch);
  }

  /** A parameter or field may have any history, so only the loop itself is counted. */
  private static @Nullable AppendRegion borrowed(AppendedSlice growth, List<Expr.Call> appends) {
    Stmt loop = growth.code().listed(growth.loop());
    for (Write write : growth.writes()) {
      boolean declares = growth.code().parent(write.target()) instanceof Field;
      if (write.kind() != Write.Kind.APPEND && !declares && !write.isEmpty()) {
        return null;
      }
    }
    return loop == null || isFilledByLiteral(growth)
        ? null
        : new AppendRegion(null, List.of(loop), Spans.between(appends, loop.start(), loop.end()));
  }

  /** Whether the struct that holds a field is made here, with a value for that field. */
  private static boolean isFilledByLiteral(AppendedSlice growth) {
    Local root = growth.root();
    Expr made = root == null ? null : Write.of(growth.code(), root.declaration()).value();
    if (made == null || !(growth.slice() instanceof Expr.Selector field)) {
      return false;
    }
    for (Expr.Composite literal : Nodes.own(Expr.Composite.class, made)) {
      for (Expr element : literal.elements()) {
        Expr value = element instanceof Expr.KeyValue pair ? pair.value() : element;
        boolean names =
            !(element instanceof Expr.KeyValue pair)
                || (pair.key() instanceof Expr.Name key
                    && key.name().equals(field.member().name()));
        if (names
            && value instanceof Expr.Call
            && Identity.identical(
                growth.code().facts().typeOf(value), growth.code().facts().typeOf(field))) {
          return true;
        }
      }
    }
    return false;
  }

  private static List<Stmt> span(DeclarationIndex code, Stmt home, List<Expr.Call> appends) {
    List<Stmt> siblings = Nodes.statements(code.parent(home));
    return siblings.subList(
        Spans.indexAt(siblings, home.start()),
        Spans.indexAt(siblings, Nodes.last(appends).start()) + 1);
  }

  /** The statement before which the slice can be given its room. */
  public Stmt home() {
    return statements.get(0);
  }

  public int end() {
    return Nodes.last(statements).end();
  }
}

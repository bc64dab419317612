package noalias.query.length;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import noalias.query.DeclarationIndex;
import noalias.query.Interference;
import noalias.query.Nodes;
import noalias.query.Purity;
import noalias.query.ReadOnlyCalls;
import noalias.site.facts.Local;
import noalias.syntax.Expr;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * The lengths that differ from one iteration of a range to the next, added up.
 *
 * @param each such as {@code len(group.items)}, in terms of the loop's variables
 */
public record InnerSum(DeclarationIndex code, Stmt.Range loop, Count each) {
  /** The part of an iteration's count that hangs on the loop. Null if none does, or not plainly. */
  static @Nullable InnerSum of(Additions additions, Stmt loop, Count iteration) {
    if (!(loop instanceof Stmt.Range range) || !range.define()) {
      return null;
    }
    DeclarationIndex code = additions.code();
    Map<List<Factor>, Long> terms = new LinkedHashMap<>();
    for (Map.Entry<List<Factor>, Long> term : iteration.terms().entrySet()) {
      Factor factor = term.getKey().get(0);
      if (term.getKey().size() == 1
          && term.getValue() > 0
          && factor.kind == Factor.Kind.LENGTH
          && factor.fixed == null
          && range.targets().stream().anyMatch(target -> isUsedIn(code, target, factor.operand()))
          && isKnownInHeader(additions, range, factor.operand())) {
        terms.put(term.getKey(), term.getValue());
      }
    }
    return terms.isEmpty() ? null : new InnerSum(code, range, new Count(terms, 0));
  }

  /** What a count has beside this sum; null unless it has the sum just once. */
  public @Nullable Count restOf(Count count) {
    Count rest = count.minus(Count.of(factor()));
    return isIn(rest) ? null : rest;
  }

  private static boolean isIn(Count count) {
    return count.terms().keySet().stream()
        .flatMap(List::stream)
        .anyMatch(
            factor ->
                factor.kind == Factor.Kind.SUM || factor.parts.stream().anyMatch(InnerSum::isIn));
  }

  private static boolean isUsedIn(DeclarationIndex code, Expr variable, Expr expression) {
    Local local = code.local(variable);
    return local != null
        && !local.occurrencesBetween(expression.start(), expression.end()).isEmpty();
  }

  /** Whether a loop of its own above the first addition could read it. */
  private static boolean isKnownInHeader(Additions additions, Stmt.Range range, Expr operand) {
    DeclarationIndex code = additions.code();
    int home = additions.home().start();
    for (Expr.Name name : code.namesIn(operand)) {
      Local local = code.local(name);
      boolean ofLoop =
          local != null && Spans.indexAt(range.targets(), local.declaration().start()) >= 0;
      if (!ofLoop && !Purity.meansTheSameAt(code, name, home)) {
        return false;
      }
    }
    return Purity.isRepeatable(code, operand)
        && Nodes.own(Expr.class, operand).stream()
            .noneMatch(part -> code.identity(part).equals(code.identity(additions.container())))
        && !Interference.seesChange(code, operand, home, range.end());
  }

  /** The sum as a part of a count. Its operand is what the loop ranges over. */
  Factor factor() {
    Expr operand = loop.operand().unparen();
    Factor factor = new Factor(Factor.Kind.SUM, operand, code.identity(operand) + " " + each);
    factor.isNonNegative = true;
    factor.bytesEach = each.leaves().stream().mapToLong(leaf -> leaf.bytesEach).min().orElse(0);
    return factor;
  }

  /** The loop's variables as a loop that only adds up needs them, such as {@code _, group}. */
  public String variables() {
    List<String> names =
        loop.targets().stream().map(target -> needs(target) ? code.source(target) : "_").toList();
    return Nodes.last(names).equals("_") ? names.get(0) : String.join(", ", names);
  }

  private boolean needs(Expr variable) {
    return each.leaves().stream().anyMatch(leaf -> isUsedIn(code, variable, leaf.operand()));
  }

  /**
   * Statements that only range and append change no length. They can panic only in reading one,
   * which the sum then does first, with nothing to show in between.
   */
  boolean isExactFor(Additions additions) {
    return additions.statements().stream().allMatch(statement -> onlyAppends(additions, statement));
  }

  private boolean onlyAppends(Additions additions, Stmt statement) {
    if (statement instanceof Stmt.Range range) {
      return (range.define() || range.targets().isEmpty())
          && (Nodes.same(range, loop) || isQuiet(range.operand()))
          && range.body().statements().stream().allMatch(inner -> onlyAppends(additions, inner));
    }
    List<? extends Expr> here =
        Spans.between(additions.nodes(), statement.start(), statement.end());
    return statement instanceof Stmt.Assign assign
        && assign.targets().size() == 1
        && here.size() == 1
        && here.get(0) instanceof Expr.Call append
        && append.arguments().stream().skip(1).allMatch(this::isQuiet);
  }

  private boolean isQuiet(Expr value) {
    return each.leaves().stream().anyMatch(leaf -> Nodes.same(leaf.operand(), value.unparen()))
        || (Completion.firstObstacle(code, List.of(value)) == null
            && Nodes.own(Expr.Call.class, value).stream()
                .allMatch(call -> ReadOnlyCalls.changesNothing(code.facts(), call)));
  }
}

package noalias.parse;

import static noalias.parse.GoGrammar.*;

import java.util.ArrayList;
import java.util.List;
import noalias.syntax.Expr;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/** Builds {@code if}, {@code for}, {@code switch} and {@code select}. */
final class ControlBuilder extends Builder {
  private final Builders builders;

  ControlBuilder(Derivation in, Builders builders) {
    super(in);
    this.builders = builders;
  }

  Stmt ifStatement() {
    int start = keyword();
    Expr first = optionalHeader();
    Stmt init = null;
    Expr condition;
    if (first != null && in.kind() == LBRACE) {
      condition = first;
    } else {
      init = init(first);
      condition = builders.expressions().expression();
    }
    Stmt.Block then = block();
    Stmt otherwise = !in.accept(ELSE) ? null : in.kind() == IF ? ifStatement() : block();
    return new Stmt.If(start, in.end(), init, condition, then, otherwise);
  }

  Stmt forStatement() {
    int start = keyword();
    if (in.rule() == RULE_rangeClause) {
      return range(start);
    }
    Expr condition = optionalHeader();
    Stmt init = null;
    Stmt post = null;
    if (in.kind() != LBRACE) {
      init = simple(condition);
      in.enter();
      in.take();
      condition = optionalHeader();
      in.take();
      post = simple(optionalHeader());
    }
    Stmt.Block body = block();
    return new Stmt.For(start, in.end(), init, condition, post, body);
  }

  private Stmt range(int start) {
    int limit = in.enter();
    Expr first = optionalHeader();
    List<Expr> targets = first == null ? List.of() : builders.expressions().listFrom(first, limit);
    boolean define = first != null && in.tokens.kinds[in.take()] == DEFINE;
    in.take();
    Expr operand = builders.expressions().expression();
    Stmt.Block body = block();
    return new Stmt.Range(start, in.end(), targets, define, operand, body);
  }

  Stmt expressionSwitch() {
    int start = keyword();
    Expr tag = optionalHeader();
    Stmt init = null;
    if (in.kind() != LBRACE) {
      init = init(tag);
      tag = optionalHeader();
    }
    List<Stmt.Case> cases = cases();
    return new Stmt.Switch(start, in.end(), init, tag, cases);
  }

  Stmt typeSwitch() {
    int start = keyword();
    Stmt init = null;
    if (in.rule() == RULE_typeSwitchInit) {
      in.enter();
      init = init(optionalHeader());
    }
    Expr.Name binding = null;
    if (in.rule() == RULE_typeSwitchBinding) {
      in.enter();
      binding = name();
      in.take();
    }
    Expr operand = builders.expressions().primary();
    while (!in.atRule()) {
      in.take(); // .(type)
    }
    List<Stmt.Case> cases = cases();
    return new Stmt.TypeSwitch(start, in.end(), init, binding, operand, cases);
  }

  private List<Stmt.Case> cases() {
    in.enter();
    in.take();
    List<Stmt.Case> cases = new ArrayList<>();
    while (!in.accept(RBRACE)) {
      int start = keyword();
      List<Expr> values = in.atRule() ? builders.expressions().expressions() : List.of();
      int colonEnd = in.takeEnd();
      List<Stmt> body = builders.statements().statements();
      cases.add(new Stmt.Case(start, clauseEnd(colonEnd, body), values, body));
    }
    return freeze(cases);
  }

  Stmt select() {
    int start = keyword();
    in.take();
    List<Stmt.CommCase> cases = new ArrayList<>();
    while (!in.accept(RBRACE)) {
      int caseStart = keyword();
      Stmt communication = simple(optionalHeader());
      int colonEnd = in.takeEnd();
      List<Stmt> body = builders.statements().statements();
      cases.add(new Stmt.CommCase(caseStart, clauseEnd(colonEnd, body), communication, body));
    }
    return new Stmt.Select(start, in.end(), freeze(cases));
  }

  private static int clauseEnd(int colonEnd, List<Stmt> body) {
    return body.isEmpty() ? colonEnd : body.get(body.size() - 1).end();
  }

  /** Steps into a rule and over its keyword, and gives the offset at which it starts. */
  private int keyword() {
    in.enter();
    return in.tokens.starts[in.take()];
  }

  /** The init statement that starts with {@code first}, and its semicolon. */
  private @Nullable Stmt init(@Nullable Expr first) {
    Stmt init = simple(first);
    in.take();
    return init;
  }

  private @Nullable Stmt simple(@Nullable Expr first) {
    return first == null ? null : builders.statements().simple(first);
  }

  private @Nullable Expr optionalHeader() {
    return builders.expressions().optionalExpression();
  }

  private Stmt.Block block() {
    return builders.statements().block();
  }
}

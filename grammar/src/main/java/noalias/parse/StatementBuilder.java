package noalias.parse;

import static noalias.parse.GoGrammar.*;

import java.util.ArrayList;
import java.util.List;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Operator;
import noalias.syntax.Stmt;

/** Builds blocks and the statements that have no header. */
final class StatementBuilder extends Builder {
  private final Builders builders;

  StatementBuilder(Derivation in, Builders builders) {
    super(in);
    this.builders = builders;
  }

  Stmt.Block block() {
    in.enter();
    int start = in.start();
    in.take();
    List<Stmt> statements = statements();
    return new Stmt.Block(start, in.takeEnd(), statements);
  }

  /** The statements up to the next clause or the closing brace. */
  List<Stmt> statements() {
    List<Stmt> statements = new ArrayList<>();
    do {
      if (in.rule() == RULE_statement) {
        statements.add(statement());
      }
    } while (in.accept(SEMICOLON));
    return freeze(statements);
  }

  private Stmt statement() {
    int limit = in.enter();
    return switch (in.rule()) {
      case RULE_head -> simple(builders.expressions().expression());
      case RULE_ifStatement -> builders.control().ifStatement();
      case RULE_forStatement -> builders.control().forStatement();
      case RULE_expressionSwitch -> builders.control().expressionSwitch();
      case RULE_typeSwitch -> builders.control().typeSwitch();
      case RULE_select -> builders.control().select();
      case RULE_block -> block();
      case RULE_labeled -> labeled();
      case RULE_declaration -> {
        Decl.Group group = builders.declarations().group();
        yield new Stmt.Declaration(group.start(), group.end(), group);
      }
      default -> keywordStatement(limit);
    };
  }

  private Stmt labeled() {
    int limit = in.enter();
    Expr.Name label = name();
    in.take();
    Stmt statement = in.within(limit) ? statement() : null;
    return new Stmt.Labeled(label.start(), in.end(), label, statement);
  }

  private Stmt keywordStatement(int limit) {
    int start = in.start();
    int keyword = in.tokens.kinds[in.take()];
    if (keyword == RETURN) {
      List<Expr> results = in.within(limit) ? builders.expressions().expressions() : List.of();
      return new Stmt.Return(start, in.end(), results);
    }
    if (keyword == GO || keyword == DEFER) {
      Expr call = builders.expressions().primary();
      return keyword == GO
          ? new Stmt.Go(start, in.end(), call)
          : new Stmt.Defer(start, in.end(), call);
    }
    Stmt.BranchKind kind =
        switch (keyword) {
          case BREAK -> Stmt.BranchKind.BREAK;
          case CONTINUE -> Stmt.BranchKind.CONTINUE;
          case GOTO -> Stmt.BranchKind.GOTO;
          default -> Stmt.BranchKind.FALLTHROUGH;
        };
    Expr.Name label = in.within(limit) ? name() : null;
    return new Stmt.Branch(start, in.end(), kind, label);
  }

  /** The statement that starts with an expression, with the effect that follows, if one does. */
  Stmt simple(Expr first) {
    int start = first.start();
    int rule = in.rule();
    if (rule != RULE_effect && rule != RULE_headerEffect && rule != RULE_communication) {
      return new Stmt.Expression(start, first.end(), first);
    }
    int limit = in.enter();
    ExpressionBuilder expressions = builders.expressions();
    if (in.accept(ARROW)) {
      Expr value = expressions.expression();
      return new Stmt.Send(start, in.end(), first, value);
    }
    if (in.kind() == STEP || in.kind() == ASSIGN_OPERATOR) {
      Operator operator = OperatorTokens.of(in.tokens, in.take());
      Expr value = in.within(limit) ? expressions.expression() : null;
      return new Stmt.Update(start, in.end(), first, operator, value);
    }
    List<Expr> targets = expressions.listFrom(first, limit);
    boolean define = in.tokens.kinds[in.take()] == DEFINE;
    List<Expr> values = expressions.listFrom(expressions.expression(), limit);
    return new Stmt.Assign(start, in.end(), targets, define, values);
  }
}

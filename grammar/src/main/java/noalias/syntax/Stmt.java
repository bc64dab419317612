package noalias.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement. Empty statements are left out of lists. */
public sealed interface Stmt extends Node {
  enum BranchKind {
    BREAK,
    CONTINUE,
    GOTO,
    FALLTHROUGH
  }

  record Block(int start, int end, List<Stmt> statements) implements Stmt {}

  record Declaration(int start, int end, Decl.Group group) implements Stmt {}

  record Labeled(int start, int end, Expr.Name label, @Nullable Stmt statement) implements Stmt {}

  record Expression(int start, int end, Expr expression) implements Stmt {}

  record Send(int start, int end, Expr channel, Expr value) implements Stmt {}

  /** {@code =}, or {@code :=} if {@code define}. */
  record Assign(int start, int end, List<Expr> targets, boolean define, List<Expr> values)
      implements Stmt {}

  /** {@code x op= y}. The value is absent for {@code x++} and {@code x--}. */
  record Update(int start, int end, Expr target, Operator operator, @Nullable Expr value)
      implements Stmt {}

  record Go(int start, int end, Expr call) implements Stmt {}

  record Defer(int start, int end, Expr call) implements Stmt {}

  record Return(int start, int end, List<Expr> results) implements Stmt {}

  record Branch(int start, int end, BranchKind kind, Expr.@Nullable Name label) implements Stmt {}

  /** {@code otherwise} is a {@link Block} or another {@link If}. */
  record If(
      int start, int end, @Nullable Stmt init, Expr condition, Block then, @Nullable Stmt otherwise)
      implements Stmt {}

  record Switch(int start, int end, @Nullable Stmt init, @Nullable Expr tag, List<Case> cases)
      implements Stmt {}

  /** {@code switch init; binding := operand.(type)}. */
  record TypeSwitch(
      int start,
      int end,
      @Nullable Stmt init,
      Expr.@Nullable Name binding,
      Expr operand,
      List<Case> cases)
      implements Stmt {}

  record Select(int start, int end, List<CommCase> cases) implements Stmt {}

  record For(
      int start,
      int end,
      @Nullable Stmt init,
      @Nullable Expr condition,
      @Nullable Stmt post,
      Block body)
      implements Stmt {}

  /** {@code targets} holds the zero, one or two iteration variables. */
  record Range(int start, int end, List<Expr> targets, boolean define, Expr operand, Block body)
      implements Stmt {}

  /** A clause of a switch; {@code default} has no values. */
  record Case(int start, int end, List<Expr> values, List<Stmt> body) implements Node {}

  /** A clause of a select; {@code default} has no communication. */
  record CommCase(int start, int end, @Nullable Stmt communication, List<Stmt> body)
      implements Node {}
}

package noalias.inspect;

import java.util.ArrayList;
import java.util.List;
import noalias.site.Semantics.ReferentKind;
import noalias.site.Semantics.TypeKind;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Field;
import noalias.syntax.Node;
import noalias.syntax.Operator;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/** A local, parameter or named result, with every mention of it. */
public final class Variable {
  private final Code code;
  private final Expr.Name declaration;
  private final ReferentKind kind;
  private final List<Expr.Name> mentions = new ArrayList<>();
  private final List<Expr.Name> changes = new ArrayList<>();
  private int firstAddress = Integer.MAX_VALUE;
  private boolean captured;
  private boolean changedByClosure;
  private boolean classified;

  Variable(Code code, Expr.Name declaration, ReferentKind kind) {
    this.code = code;
    this.declaration = declaration;
    this.kind = kind;
  }

  static boolean isVariable(ReferentKind kind) {
    return kind == ReferentKind.LOCAL
        || kind == ReferentKind.PARAMETER
        || kind == ReferentKind.RESULT;
  }

  void add(Expr.Name name) {
    if (name.start() != declaration.start()) {
      mentions.add(name);
    }
  }

  public String name() {
    return declaration.name();
  }

  public Expr.Name declaration() {
    return declaration;
  }

  public boolean isResult() {
    return kind == ReferentKind.RESULT;
  }

  public boolean isParameter() {
    return kind == ReferentKind.PARAMETER;
  }

  /** The type written in the declaration, if there is one. */
  public @Nullable Expr declaredType() {
    Node parent = code.parent(declaration);
    if (parent instanceof Field field) {
      return field.type();
    }
    return parent instanceof Decl.ValueSpec spec ? spec.type() : null;
  }

  /** In source order, without the declaration. */
  public List<Expr.Name> mentions() {
    return mentions;
  }

  public List<Expr.Name> mentionsBetween(int from, int to) {
    return mentions.subList(
        Spans.countBefore(mentions, from), Spans.countBefore(mentions, Math.max(from, to)));
  }

  /** Whether a statement in the span assigns to the variable or to a part of it. */
  public boolean isChangedBetween(int start, int end) {
    classify();
    return Spans.countBefore(changes, start) < Spans.countBefore(changes, end);
  }

  public boolean isAddressedBefore(int offset) {
    classify();
    return firstAddress < offset;
  }

  public boolean isCaptured() {
    classify();
    return captured;
  }

  /** Whether code that does not name it, such as a call, may change it. */
  public boolean isShared() {
    return isAddressedBefore(Integer.MAX_VALUE) || changedByClosure;
  }

  private void classify() {
    if (classified) {
      return;
    }
    classified = true;
    Node owner = code.function(declaration);
    for (Expr.Name mention : mentions) {
      boolean inClosure = !Nodes.same(code.function(mention), owner);
      captured |= inClosure;
      Expr part = part(mention);
      if (isTarget(code, part)) {
        changes.add(mention);
        changedByClosure |= inClosure;
      } else if (isAddressed(part)) {
        firstAddress = Math.min(firstAddress, mention.start());
      }
    }
  }

  /** The widest expression around the mention that still lies in the variable's own memory. */
  private Expr part(Expr.Name mention) {
    Expr part = code.parenthesized(mention);
    while (true) {
      Node parent = code.parent(part);
      boolean inside =
          parent instanceof Expr.Selector
              ? !isReference(part) && code.semantics().kindOf((Expr) parent) != TypeKind.FUNCTION
              : parent instanceof Expr.Index && startsWith(parent, part) && mayBeArray(part);
      if (!inside || !(parent instanceof Expr outer)) {
        return part;
      }
      part = code.parenthesized(outer);
    }
  }

  private boolean isAddressed(Expr part) {
    Node parent = code.parent(part);
    if (parent instanceof Expr.Unary unary) {
      return unary.operator() == Operator.AND;
    } else if (parent instanceof Expr.Slice) {
      return startsWith(parent, part) && mayBeArray(part);
    }
    // What is left of the selectors are methods, which may have a pointer receiver.
    return parent instanceof Expr.Selector && !isReference(part);
  }

  private static boolean startsWith(Node parent, Expr child) {
    return parent.start() == child.start();
  }

  private boolean isReference(Expr expression) {
    TypeKind type = code.semantics().kindOf(expression);
    return type == TypeKind.POINTER
        || type == TypeKind.POINTER_TO_ARRAY
        || type == TypeKind.INTERFACE;
  }

  private boolean mayBeArray(Expr expression) {
    TypeKind type = code.semantics().kindOf(expression);
    return type == TypeKind.ARRAY || type == TypeKind.OTHER;
  }

  /** Whether the expression, with its parentheses, is assigned to. */
  public static boolean isTarget(Code code, Expr expression) {
    Expr target = code.parenthesized(expression);
    Node parent = code.parent(target);
    if (parent instanceof Stmt.Assign assign) {
      return Spans.indexAt(assign.targets(), target.start()) >= 0;
    } else if (parent instanceof Stmt.Range range) {
      return Spans.indexAt(range.targets(), target.start()) >= 0;
    }
    return parent instanceof Stmt.Update && startsWith(parent, target);
  }
}

package noalias.query.length;

import java.util.function.Supplier;
import noalias.query.DeclarationIndex;
import noalias.site.facts.Facts;
import noalias.site.facts.Role;
import noalias.syntax.Expr;
import noalias.syntax.Operator;
import noalias.types.Basic;
import noalias.types.MemberLookup;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** Which operations can panic. */
final class Panics {
  private Panics() {}

  /** Whether the outermost operation of an expression may panic or block, given its operands. */
  static boolean mayItself(DeclarationIndex code, Expr expression, Supplier<PathConditions> known) {
    Facts facts = code.facts();
    if (facts.constantOf(expression) != null || facts.symbolOf(expression) != null) {
      return false;
    } else if (expression instanceof Expr.Selector selector) {
      return maySelectFromNil(facts, selector, known);
    } else if (expression instanceof Expr.Binary binary) {
      // Comparing two interfaces panics if what they hold cannot be compared.
      boolean comparesAny =
          binary.operator().isComparison()
              && !facts.isNil(binary.right())
              && !(facts.structureOf(binary.left()) instanceof Basic
                  || facts.structureOf(binary.left()) instanceof Type.Pointer);
      return comparesAny || mayDivideByZero(facts, binary.operator(), binary.right());
    } else if (expression instanceof Expr.Unary unary) {
      return unary.operator() == Operator.RECEIVE
          || (unary.operator() == Operator.MUL && known.get().mayBeNil(unary.operand()));
    } else if (expression instanceof Expr.Index index) {
      return facts.structureOf(index.operand()) instanceof Type.MapOf map
          ? facts.roleOf(index) == Role.ASSIGNED || !(map.key().structure() instanceof Basic)
          : facts.structureOf(index.operand()) instanceof Type.Pointer
              || !known.get().isIndexOf(index.operand(), index.indices().get(0));
    }
    return expression instanceof Expr.Slice || expression instanceof Expr.TypeAssertion;
  }

  private static boolean maySelectFromNil(
      Facts facts, Expr.Selector selector, Supplier<PathConditions> known) {
    MemberLookup member = facts.memberOf(selector);
    if (member == null
        || (member.kind() != MemberLookup.Kind.FIELD
            && member.kind() != MemberLookup.Kind.METHOD)) {
      return true;
    }
    int embedded = member.path().size() - (member.kind() == MemberLookup.Kind.FIELD ? 1 : 0);
    return member.path().stream()
            .limit(embedded)
            .anyMatch(step -> step.field().type().underlying() instanceof Type.Pointer)
        || (facts.structureOf(selector.operand()) instanceof Type.Pointer
            && known.get().mayBeNil(selector.operand()));
  }

  /** A shift by a negative count panics too. */
  static boolean mayDivideByZero(Facts facts, Operator operator, @Nullable Expr right) {
    return right != null
        && (operator == Operator.DIV || operator == Operator.REM || operator.isShift())
        && facts.constantOf(right) == null
        && !(facts.typeOf(right).underlying() instanceof Basic basic
            && (basic.isFloat() || (operator.isShift() && basic.isUnsigned())));
  }
}

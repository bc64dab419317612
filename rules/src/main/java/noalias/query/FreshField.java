package noalias.query;

import noalias.resolve.Builtin;
import noalias.site.facts.Local;
import noalias.site.facts.Occurrence;
import noalias.site.facts.Role;
import noalias.syntax.Expr;
import noalias.syntax.Operator;
import noalias.syntax.Stmt;
import noalias.types.MemberLookup;
import noalias.types.Struct;
import org.jspecify.annotations.Nullable;

/**
 * A field of a struct that its function has just made, which is as good as a local until other code
 * can reach the struct.
 *
 * @param initial what the field is given where the struct is made; its target is the struct
 * @param reachableFrom the offset from which other code may reach the field
 */
public record FreshField(Local owner, Write initial, int reachableFrom) {
  /**
   * Null unless it selects from {@code var x T}, {@code T{...}}, {@code &T{...}} or {@code new(T)}.
   */
  public static @Nullable FreshField of(DeclarationIndex code, Expr expression) {
    if (!(expression.unparen() instanceof Expr.Selector field)) {
      return null;
    }
    Local owner = code.local(field.operand());
    MemberLookup member = code.facts().memberOf(field);
    if (owner == null
        || owner.isParameter()
        || owner.isResult()
        || owner.isCaptured()
        || member == null
        || member.kind() != MemberLookup.Kind.FIELD
        || member.path().size() > 1
        || !code.affords(owner.occurrences().size())) {
      return null;
    }
    Write initial = initial(Write.of(code, owner.declaration()), member.path().get(0));
    return initial == null
        ? null
        : new FreshField(owner, initial, reachableFrom(code, owner, field.member().name()));
  }

  private static @Nullable Write initial(Write declaration, MemberLookup.Step field) {
    DeclarationIndex code = declaration.code();
    Expr made =
        declaration.value() instanceof Expr.Unary address && address.operator() == Operator.AND
            ? address.operand().unparen()
            : declaration.value();
    Write zero = new Write(code, declaration.target(), Write.Kind.NIL, null);
    if (!(made instanceof Expr.Composite literal)) {
      boolean isZero =
          made == null
              ? declaration.kind() == Write.Kind.NIL
                  && code.facts().structureOf(declaration.target()) instanceof Struct
              : made instanceof Expr.Call call
                  && code.facts().calls(call, Builtin.NEW)
                  && code.facts().isType(call.arguments().get(0));
      return isZero ? zero : null;
    }
    for (int i = 0; i < literal.elements().size(); i++) {
      Expr element = literal.elements().get(i);
      if (element instanceof Expr.KeyValue pair
          ? pair.key() instanceof Expr.Name key && key.name().equals(field.field().name())
          : i == field.index()) {
        return Write.of(
            code,
            declaration.target(),
            (element instanceof Expr.KeyValue pair ? pair.value() : element).unparen());
      }
    }
    return zero;
  }

  /** Selecting a field reaches no other. A use in a loop comes before its later iterations. */
  private static int reachableFrom(DeclarationIndex code, Local owner, String name) {
    for (Occurrence use : owner.occurrences()) {
      MemberLookup member =
          code.user(use.name()) instanceof Expr.Selector selector
                  && !(selector.member().name().equals(name)
                      && code.facts().roleOf(selector) == Role.ADDRESSED)
              ? code.facts().memberOf(selector)
              : null;
      if (member == null || member.kind() != MemberLookup.Kind.FIELD) {
        Stmt loop = AppendedSlice.outermostLoop(code, use.name(), owner.declaration().start());
        return loop == null ? use.start() : loop.start();
      }
    }
    return Integer.MAX_VALUE;
  }

  /** Whether it is such a field in {@code x.f = append(x.f, v)}, and has an array of its own. */
  public static boolean growsItsOwnArray(DeclarationIndex code, Expr operand) {
    Expr target =
        code.facts().roleOf(operand) == Role.APPENDED_TO
                && code.user(operand) instanceof Expr append
            ? Write.targetOf(code, append)
            : null;
    FreshField fresh =
        target != null && code.identity(target).equals(code.identity(operand))
            ? of(code, operand)
            : null;
    return fresh != null
        && !code.hasGoto()
        && operand.start() < fresh.reachableFrom
        && fresh.initial.kind() != Write.Kind.FOREIGN
        && AppendedSlice.fieldWrites(code, (Expr.Selector) operand.unparen()).stream()
            .allMatch(write -> write.kind() != Write.Kind.FOREIGN || write.growsItself());
  }
}

package noalias.query;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import noalias.resolve.Builtin;
import noalias.resolve.Symbol;
import noalias.site.facts.Facts;
import noalias.site.facts.Local;
import noalias.site.facts.Role;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Operator;
import noalias.syntax.Stmt;
import noalias.syntax.Trees;
import noalias.types.Basic;
import noalias.types.Identity;
import noalias.types.Interface;
import noalias.types.Member;
import noalias.types.MemberLookup;
import noalias.types.Struct;
import noalias.types.Type;

/**
 * The memory that an expression reads, beyond local variables that only their function can change.
 */
final class MemoryReads {
  private static final int DEEPEST_STRUCT = 4;

  private final DeclarationIndex origin;
  private final Expr expression;
  private final Set<Local> locals = new HashSet<>();
  private final Set<String> globals = new HashSet<>();
  private final Set<String> fields = new HashSet<>();
  private final List<Type> types = new ArrayList<>();
  private boolean readsMap;

  /** Whether it reads an element, or what a pointer can reach under another name. */
  private boolean readsUnnamed;

  /** Whether it calls a function, which may read anything. */
  private boolean readsAnything;

  MemoryReads(DeclarationIndex code, Expr expression) {
    this.origin = code;
    this.expression = expression;
    Trees.walk(expression, node -> node instanceof Expr part && note(code.facts(), part));
  }

  private boolean note(Facts facts, Expr part) {
    Local local = facts.localOf(part);
    Type type = facts.structureOf(part);
    if (facts.constantOf(part) != null || facts.isType(part)) {
      return false;
    } else if (local != null) {
      locals.add(local);
      readsUnnamed |= local.isAddressedBefore(Integer.MAX_VALUE);
    } else if (facts.symbolOf(part) instanceof Symbol.Global global) {
      globals.add(global.packagePath() + "." + global.name());
    } else if (part instanceof Expr.Selector selector && facts.memberOf(selector) != null) {
      Objects.requireNonNull(facts.memberOf(selector))
          .path()
          .forEach(step -> fields.add(step.field().name()));
    } else if (part instanceof Expr.Index
        || (part instanceof Expr.Unary unary && unary.operator() == Operator.MUL)) {
      readsUnnamed = true;
    }
    types.add(type);
    types.add(MemberLookup.pointee(type).structure());
    readsMap |= type instanceof Type.MapOf;
    readsAnything |= type instanceof Type.Chan;
    if (part instanceof Expr.Call call
        && !facts.isType(call.function())
        && !(facts.symbolOf(call.function()) instanceof Builtin)) {
      readsAnything |= !(type instanceof Type.MapOf || ReadOnlyCalls.isSizeOfType(facts, call));
    }
    return true;
  }

  Set<Local> locals() {
    return locals;
  }

  boolean isEmpty() {
    return globals.isEmpty() && fields.isEmpty() && !readsMap && !readsUnnamed && !readsAnything;
  }

  /** Whether the target plainly is something that is read: the same global, or field of a root. */
  boolean includes(Expr target) {
    if (origin.facts().symbolOf(target) instanceof Symbol.Global global) {
      return globals.contains(global.packagePath() + "." + global.name());
    }
    return (target instanceof Expr.Unary
            || (target instanceof Expr.Selector field && fields.contains(field.member().name())))
        && origin.namesIn(target).stream()
            .anyMatch(name -> locals.contains(origin.local(name)) || includes(name));
  }

  /** Whether assigning to the target, in any declaration, may change what is read. */
  boolean mayInclude(DeclarationIndex code, Expr target) {
    Facts facts = code.facts();
    Type type = facts.structureOf(target);
    boolean whole = type instanceof Struct || type instanceof Type.Array;
    boolean alike =
        (readsUnnamed || (whole && !fields.isEmpty())) && holdsWhatIsRead(code, type, 0);
    if (facts.symbolOf(target) instanceof Symbol.Global global) {
      return readsAnything || alike || globals.contains(global.packagePath() + "." + global.name());
    } else if (target instanceof Expr.Selector field) {
      return !isFresh(code, field.operand())
          && (readsAnything || alike || fields.contains(field.member().name()));
    } else if (target instanceof Expr.Index element) {
      return facts.structureOf(element.operand()) instanceof Type.MapOf
          ? !isKeyOfRange(code, element.indices().get(0))
              && mayBeOverwritten(code, element.operand())
          : !isFresh(code, element.operand()) && (readsAnything || alike);
    }
    Local variable = code.local(target);
    return (variable == null
            ? target instanceof Expr.Unary
            : code == origin
                && variable.isAddressedBefore(Integer.MAX_VALUE)
                && !Nodes.same(variable.declaration(), target))
        && (readsAnything || alike || (variable == null && isRead(code, type)));
  }

  /** A key that the map has already adds no entry to it, unless it is NaN or may hold one. */
  private boolean isKeyOfRange(DeclarationIndex code, Expr key) {
    Local variable = code.local(key);
    return variable != null
        && code == origin
        && variable.changes().isEmpty()
        && !variable.isShared()
        && variable.type().underlying() instanceof Basic basic
        && (basic.isInteger() || basic.isString())
        && code.parent(variable.declaration()) instanceof Stmt.Range range
        && Nodes.same(range.targets().get(0), variable.declaration())
        && Nodes.same(range.operand().unparen(), expression)
        && !readsUnnamed;
  }

  /** Whether a write to the elements of a map or a slice may change what is read. */
  boolean mayBeOverwritten(DeclarationIndex code, Expr container) {
    Type type = code.facts().structureOf(container);
    return !isFresh(code, container)
        && (readsAnything
            || ((type instanceof Type.MapOf ? readsMap : readsUnnamed) && isRead(code, type)));
  }

  /** Whether code that gets this value could change what is read. */
  boolean mayBeReachedBy(DeclarationIndex code, Expr value) {
    Type type = code.facts().structureOf(value);
    Type inner = MemberLookup.pointee(type).structure();
    boolean refers =
        type instanceof Type.Pointer
            || type instanceof Type.MapOf
            || type instanceof Interface
            || (readsAnything && type instanceof Struct)
            || code.facts().roleOf(value) == Role.ADDRESSED;
    return refers && !isFresh(code, value) && (readsAnything || isRead(code, inner));
  }

  private boolean holdsWhatIsRead(DeclarationIndex code, Type type, int depth) {
    Stream<Type> parts =
        type instanceof Struct struct
            ? struct.fields().stream().map(Member::type)
            : type instanceof Type.Array array ? Stream.of(array.element()) : Stream.empty();
    return depth > DEEPEST_STRUCT
        || isRead(code, type)
        || parts.anyMatch(part -> holdsWhatIsRead(code, part.structure(), depth + 1));
  }

  /** In a generic function, a type may stand for another. */
  private boolean isRead(DeclarationIndex code, Type type) {
    boolean generic =
        code != origin && code.root() instanceof Decl.Func function && Nodes.isGeneric(function);
    return types.stream()
        .anyMatch(
            read -> generic ? read.getClass() == type.getClass() : Identity.identical(read, type));
  }

  /** A variable with memory of its own, which the expression cannot have been given a way to. */
  private boolean isFresh(DeclarationIndex code, Expr holder) {
    Local local = code.local(holder);
    if (local == null || locals.contains(local)) {
      return false;
    }
    Write declared = Write.of(code, local.declaration());
    Expr value =
        declared.value() instanceof Expr.Unary address && address.operator() == Operator.AND
            ? address.operand()
            : declared.value();
    boolean made =
        value instanceof Expr.Composite
            || (value != null
                && (code.facts().calls(value, Builtin.MAKE)
                    || code.facts().calls(value, Builtin.NEW)));
    return local.type().structure() instanceof Struct
        ? !local.isAddressedBefore(Integer.MAX_VALUE) || declared.kind() == Write.Kind.NIL
        : made && local.changes().isEmpty();
  }
}

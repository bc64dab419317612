package noalias.site.facts;

import java.util.IdentityHashMap;
import java.util.Objects;
import noalias.ir.Variable;
import noalias.resolve.Builtin;
import noalias.resolve.Symbol;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.NodeMap;
import noalias.syntax.Operator;
import noalias.syntax.Stmt;
import noalias.syntax.Trees;
import noalias.types.Basic;
import noalias.types.MemberLookup;
import noalias.types.Method;
import noalias.types.Type;
import noalias.types.Unresolved;
import org.jspecify.annotations.Nullable;

/** Walks a declaration from the top, handing each expression the role that its place gives it. */
final class RoleWalk {
  final LocalNames names = new LocalNames();

  final IdentityHashMap<Symbol, Local> locals = new IdentityHashMap<>();
  final NodeMap<Role> roles;

  private final Facts facts;

  private Node function;
  private int scopeEnd;
  private int deferredEnd = -1;

  RoleWalk(Facts facts) {
    this.facts = facts;
    this.function = facts.declaration();
    this.roles = new NodeMap<>(function, 2);
    this.scopeEnd = function.end();
    children(function);
  }

  private void children(Node parent) {
    if (parent instanceof Stmt.Defer || parent instanceof Stmt.Go) {
      deferredEnd = parent.end();
    }
    Trees.forEachChild(
        parent,
        child -> {
          if (child instanceof Expr expression) {
            value(expression, roleIn(parent, expression), parent);
          } else if (opensScope(child)) {
            scope(child);
          } else {
            children(child);
          }
        });
  }

  private static boolean opensScope(Node node) {
    return node instanceof Stmt.Block
        || node instanceof Stmt.If
        || node instanceof Stmt.For
        || node instanceof Stmt.Range
        || node instanceof Stmt.Switch
        || node instanceof Stmt.TypeSwitch
        || node instanceof Stmt.Case
        || node instanceof Stmt.CommCase;
  }

  private void scope(Node node) {
    int outerEnd = scopeEnd;
    scopeEnd = node.end();
    children(node);
    scopeEnd = outerEnd;
  }

  private void value(Expr expression, Role role, Node user) {
    Expr bare = expression.unparen();
    if (role != Role.COPIED) {
      roles.put(bare, role);
    }
    if (bare instanceof Expr.Name name) {
      name(name, role, user);
    } else if (bare instanceof Expr.FuncLit) {
      Node outer = function;
      function = bare;
      scope(bare);
      function = outer;
    } else {
      children(bare);
    }
  }

  private void name(Expr.Name name, Role role, Node user) {
    Symbol symbol = facts.symbolOf(name);
    Expr.Name declaration = facts.declarationOf(symbol);
    if (symbol == null || declaration == null) {
      return;
    }
    // Each clause of a type switch has a variable of its own, which is first met when it is used.
    Local local =
        symbol instanceof Variable variable
            ? locals.computeIfAbsent(symbol, unused -> new Local(variable, declaration, function))
            : null;
    if (declaration.start() == name.start()) {
      names.declare(name, symbol, scopeEnd);
    } else if (local != null) {
      local.add(new Occurrence(name, role, user, function));
    }
  }

  private Role roleIn(Node parent, Expr child) {
    boolean first = parent.start() == child.start();
    if (parent instanceof Expr.Selector selector) {
      return first ? ofSelected(selector) : Role.COPIED;
    } else if (parent instanceof Expr.Call call) {
      return first ? Role.COPIED : ofArgument(call, child);
    } else if (parent instanceof Stmt.Assign assign) {
      return child.start() < assign.values().get(0).start() ? Role.ASSIGNED : Role.COPIED;
    } else if (parent instanceof Expr.Binary binary) {
      return binary.operator().isComparison() ? Role.COMPARED : Role.COPIED;
    } else if (parent instanceof Expr.Index index && first) {
      return ofIndexed(index);
    } else if (parent instanceof Expr.Slice && first) {
      return mayBeArray(child) ? Role.ADDRESSED : Role.SLICED;
    } else if (parent instanceof Expr.Unary unary && unary.operator() == Operator.AND) {
      return Role.ADDRESSED;
    } else if (parent instanceof Stmt.Range range) {
      return child.start() < range.operand().start() ? Role.ASSIGNED : Role.RANGED;
    } else if (parent instanceof Stmt.Update && first) {
      return Role.ASSIGNED;
    }
    return parent instanceof Stmt.Return ? Role.RETURNED : Role.COPIED;
  }

  private Role ofSelected(Expr.Selector selector) {
    Role outer = roles.getOrDefault(selector, Role.COPIED);
    Type type = facts.structureOf(selector);
    boolean mayBeMethod = type instanceof Type.Signature || type instanceof Unresolved;
    if (within(outer) == null && !mayBeMethod) {
      return Role.SELECTED;
    }
    MemberLookup member = facts.memberOf(selector);
    if (member == null) {
      return Role.SELECTED;
    }
    boolean indirect = isPointer(facts.typeOf(selector.operand()));
    int embedded = member.path().size() - (member.kind() == MemberLookup.Kind.FIELD ? 1 : 0);
    for (int i = 0; i < embedded; i++) {
      indirect |= isPointer(member.path().get(i).field().type());
    }
    Method method = member.method();
    return switch (member.kind()) {
      case FIELD ->
          indirect ? Role.SELECTED : Objects.requireNonNullElse(within(outer), Role.SELECTED);
      case METHOD ->
          !indirect && method != null && method.hasPointerReceiver()
              ? Role.ADDRESSED
              : Role.RECEIVER;
      case ABSTRACT_METHOD -> Role.RECEIVER;
      case UNRESOLVED -> indirect ? Role.RECEIVER : Role.ADDRESSED;
    };
  }

  private Role ofIndexed(Expr.Index index) {
    Role part = within(roles.getOrDefault(index, Role.COPIED));
    if (part == null) {
      return Role.INDEXED;
    } else if (facts.structureOf(index.operand()) instanceof Type.Array) {
      return part;
    }
    return part == Role.ADDRESSED ? Role.ELEMENT_ADDRESSED : Role.ELEMENT_ASSIGNED;
  }

  /** What a role means for the value whose own memory holds the expression, if anything. */
  private static @Nullable Role within(Role role) {
    return switch (role) {
      case ASSIGNED, PART_ASSIGNED -> Role.PART_ASSIGNED;
      case ADDRESSED -> Role.ADDRESSED;
      default -> null;
    };
  }

  private Role ofArgument(Expr.Call call, Expr argument) {
    if (facts.isType(call.function())) {
      return facts.structureOf(call) == Basic.STRING ? Role.BULK : Role.CONVERTED;
    }
    // A deferred builtin keeps its operands until the function returns.
    if (!(facts.symbolOf(call.function()) instanceof Builtin builtin)
        || call.end() == deferredEnd) {
      return Role.PASSED;
    }
    return switch (builtin) {
      case LEN -> Role.LENGTH;
      case CAP -> Role.CAPACITY;
      case COPY, CLEAR -> Role.BULK;
      case DELETE -> Role.PASSED;
      case APPEND ->
          argument.start() == call.arguments().get(0).start()
              ? Role.APPENDED_TO
              : call.spread() ? Role.BULK : Role.COPIED;
      default -> Role.PASSED;
    };
  }

  private boolean mayBeArray(Expr expression) {
    Type structure = facts.structureOf(expression);
    return structure instanceof Type.Array || structure instanceof Unresolved;
  }

  private static boolean isPointer(Type type) {
    return type.underlying() instanceof Type.Pointer;
  }
}

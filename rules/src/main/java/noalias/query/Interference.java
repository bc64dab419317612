package noalias.query;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import noalias.resolve.Builtin;
import noalias.resolve.Symbol;
import noalias.site.facts.Facts;
import noalias.site.facts.Local;
import noalias.site.facts.Occurrence;
import noalias.site.facts.Role;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Operator;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.syntax.Trees;
import noalias.types.Basic;
import noalias.types.Identity;
import noalias.types.Type;

/** Whether a piece of code changes the value, or the length, of an expression. */
public final class Interference {
  /** In rising order. */
  public enum Change {
    NONE,
    /** Through a call, a pointer or another goroutine. */
    POSSIBLE,
    SEEN
  }

  private final DeclarationIndex code;
  private final Facts facts;
  private final Set<Symbol> roots = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<String> fields = new HashSet<>();
  private final Set<String> containers = new HashSet<>();
  private final List<Type> mapTypes = new ArrayList<>(0);
  private boolean readsMemory;
  private boolean readsGlobal;
  private Change change = Change.NONE;

  private Interference(DeclarationIndex code) {
    this.code = code;
    this.facts = code.facts();
  }

  /** What the statements that run between two offsets of one function do to the expression. */
  public static Change between(DeclarationIndex code, Expr expression, int from, int until) {
    if (from >= until || code.facts().constantOf(expression) != null) {
      return Change.NONE;
    }
    Interference search = new Interference(code);
    Trees.walk(expression, node -> !(node instanceof Expr part) || search.note(part, from, until));
    if (search.readsMemory
        && search.change != Change.SEEN
        && !ReadOnlyCalls.isReflectedSize(code.facts(), expression)) {
      return code.once(
          List.of(Interference.class, code.identity(expression), from, until),
          () -> {
            search.walk(around(code, expression, from, until), from, until);
            return search.change;
          });
    }
    return search.change;
  }

  /** The smallest part of its function that holds both the expression and the span. */
  private static Node around(DeclarationIndex code, Expr expression, int from, int until) {
    Node function = code.function(expression);
    Node node = expression;
    while ((from < node.start() || node.end() < until) && !Nodes.same(node, function)) {
      node = Objects.requireNonNullElse(code.parent(node), function);
    }
    return node;
  }

  private void walk(Node node, int from, int until) {
    if (!code.affords(1)) {
      raise(Change.SEEN);
    }
    if (change == Change.SEEN || until <= node.start() || node.end() <= from) {
      return;
    } else if (from <= node.start() && node.end() <= until) {
      meet(node);
    }
    List<Stmt> statements = Nodes.statements(node);
    int first = Spans.countBefore(statements, from + 1) - 1;
    if (first < 0) {
      Trees.forEachChild(node, child -> walk(child, from, until));
    } else {
      for (Stmt statement : statements.subList(first, Spans.countBefore(statements, until))) {
        walk(statement, from, until);
      }
    }
  }

  /** Notes what a part of the expression reads. */
  private boolean note(Expr part, int start, int end) {
    Symbol symbol = facts.symbolOf(part);
    Local local = code.local(part);
    if (facts.constantOf(part) != null) {
      return false;
    } else if (local != null) {
      for (Occurrence write : Spans.between(local.changes(), start, end)) {
        if (write.role() == Role.ASSIGNED) {
          raise(Change.SEEN);
        }
        readsMemory = true;
      }
      if (local.isChangedByLiteral()) {
        raise(Change.POSSIBLE);
      }
      readsMemory |= local.isAddressedBefore(end);
      Expr origin = code.definition(part);
      readsGlobal |= origin != null && facts.symbolOf(origin) instanceof Symbol.Global;
      roots.add(symbol);
    } else if (symbol instanceof Symbol.Global) {
      readsMemory = true;
      readsGlobal = true;
      roots.add(symbol);
    } else if (part instanceof Expr.Selector field && symbol == null) {
      readsMemory = true;
      fields.add(field.member().name());
    } else if (part instanceof Expr.Index index) {
      readsMemory = true;
      containers.add(code.identity(index.operand()));
    } else if (part instanceof Expr.Unary unary && unary.operator() == Operator.MUL) {
      readsMemory = true;
      containers.add(code.identity(unary.operand()));
    }
    if (facts.structureOf(part) instanceof Type.MapOf
        || facts.structureOf(part) instanceof Type.Chan) {
      readsMemory = true;
      containers.add(code.identity(part));
      mapTypes.add(facts.structureOf(part));
    }
    return true;
  }

  private void meet(Node node) {
    if (node instanceof Expr.Call call) {
      if (mayReach(call) && !ReadOnlyCalls.changesNothing(facts, call)) {
        raise(Change.POSSIBLE);
      }
    } else if (node instanceof Expr target && facts.roleOf(target) == Role.ASSIGNED) {
      assigned(target);
    } else if (ReadOnlyCalls.communicates(facts, node)) {
      raise(Change.POSSIBLE);
    }
  }

  private void assigned(Expr target) {
    if (target instanceof Expr.Selector field && fields.contains(field.member().name())) {
      // The same field of something else is most often that of a copy under construction.
      raise(
          mentionsRoot(field)
              ? Change.SEEN
              : mayAliasRoot(field.operand()) ? Change.POSSIBLE : Change.NONE);
    } else if (target instanceof Expr.Index element
        && containers.contains(code.identity(element.operand()))) {
      raise(Change.POSSIBLE);
    } else if (target instanceof Expr.Unary pointer) {
      raise(mentionsRoot(pointer) ? Change.SEEN : Change.POSSIBLE);
    } else if (roots.contains(facts.symbolOf(target))) {
      raise(Change.SEEN);
    }
  }

  private boolean mayAliasRoot(Expr holder) {
    Expr value = code.definition(holder);
    boolean fresh =
        value instanceof Expr.Unary address && address.operand() instanceof Expr.Composite;
    return !fresh && facts.structureOf(holder) instanceof Type.Pointer;
  }

  /**
   * Whether a call is handed a way to what the expression reads, or may wait for someone who has
   * one.
   */
  private boolean mayReach(Expr.Call call) {
    Builtin builtin = facts.symbolOf(call.function()) instanceof Builtin known ? known : null;
    if (builtin != null) {
      return (builtin == Builtin.DELETE || builtin == Builtin.CLEAR)
          && mapTypes.stream()
              .anyMatch(map -> Identity.identical(map, facts.structureOf(call.arguments().get(0))));
    }
    Callee callee = Callee.of(facts, call);
    if (callee == null) {
      return !facts.isType(call.function())
          && (readsGlobal || handsOver(call) || isLocalClosure(call.function()));
    }
    return callee.packagePath().equals("sync")
        || (readsGlobal && callee.packagePath().equals(facts.file().owner().path()))
        || handsOver(call);
  }

  private boolean isLocalClosure(Expr function) {
    Expr value = code.definition(function);
    return value instanceof Expr.FuncLit && mentionsRoot(value);
  }

  private boolean handsOver(Expr.Call call) {
    for (Expr argument : call.arguments()) {
      if (leadsToRoot(argument)) {
        return true;
      }
    }
    return call.function().unparen() instanceof Expr.Selector method
        && facts.symbolOf(method) == null
        && leadsToRoot(method.operand());
  }

  /** Whether a value is a root, its address, or a field or container on the way from one. */
  private boolean leadsToRoot(Expr value) {
    Expr bare = value.unparen();
    if (bare instanceof Expr.Unary unary && unary.operator() == Operator.AND) {
      return roots.contains(facts.symbolOf(unary.operand())) || leadsToRoot(unary.operand());
    } else if (bare instanceof Expr.FuncLit) {
      return mentionsRoot(bare);
    }
    Type type = facts.structureOf(bare);
    boolean isValue =
        (type instanceof Basic || type instanceof Type.Slice)
            && facts.roleOf(bare) != Role.ADDRESSED;
    return !isValue
        && (roots.contains(facts.symbolOf(bare))
            || (bare instanceof Expr.Selector field
                && fields.contains(field.member().name())
                && mentionsRoot(field)));
  }

  private boolean mentionsRoot(Expr expression) {
    for (Expr.Name name : code.namesIn(expression)) {
      if (roots.contains(facts.symbolOf(name))) {
        return true;
      }
    }
    return false;
  }

  private void raise(Change other) {
    change = other.compareTo(change) > 0 ? other : change;
  }
}

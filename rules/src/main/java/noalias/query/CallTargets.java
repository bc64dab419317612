package noalias.query;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import noalias.load.Workspace;
import noalias.resolve.FileScope;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Symbol;
import noalias.site.facts.Facts;
import noalias.site.facts.Local;
import noalias.site.facts.Role;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.syntax.TopLevel;
import noalias.types.MemberLookup;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** Who calls a function, and what a call calls. An answer is null where that cannot be told. */
public final class CallTargets {
  private final WorkspaceCode workspace;

  public CallTargets(WorkspaceCode workspace) {
    this.workspace = workspace;
  }

  /** The expressions that may denote a declared function, also by way of an interface. */
  public PlaceSearch referencesTo(DeclarationIndex code) {
    Decl.Func function = (Decl.Func) code.root();
    FileScope file = code.facts().file();
    String name = function.name().name();
    if (function.receiver() != null) {
      return workspace.selections(
          name, file.owner(), Workspace.Reach.ANY, true, member -> mayDenote(member, code));
    }
    return workspace
        .mentions(name, file.owner())
        .only(mention -> mayBeOf(mention, file.owner().path()));
  }

  /** Symbols are compared by name, since a package that is being fixed has two sets of them. */
  private static boolean mayBeOf(Place mention, String path) {
    Symbol symbol = mention.code().facts().symbolOf((Expr) mention.node());
    return symbol instanceof Symbol.Missing
        || (symbol instanceof FuncSymbol && symbol.packagePath().equals(path));
  }

  private static boolean mayDenote(MemberLookup member, DeclarationIndex code) {
    Decl.Func function = (Decl.Func) code.root();
    String path = code.facts().file().owner().path();
    if (member.method() instanceof FuncSymbol method) {
      List<TopLevel> outlines = code.facts().file().source().declarations();
      return method.packagePath().equals(path)
          && Objects.equals(
              method.outline().receiverType(),
              outlines.get(Spans.indexAt(outlines, function.start())).receiverType());
    }
    return member.kind() != MemberLookup.Kind.FIELD && mayHaveType(function, member.type());
  }

  private static boolean mayHaveType(Decl.Func method, Type type) {
    return !(type instanceof Type.Signature signature)
        || (signature.parameters().size() == Nodes.parameterNames(method).size()
            && signature.results().size() == Nodes.resultTypes(method).size());
  }

  /**
   * The functions and literals that a call may run. Through an interface or a parameter, it may
   * also run code from outside the workspace.
   */
  public @Nullable List<Place> of(DeclarationIndex code, Expr.Call call) {
    List<Place> found = new ArrayList<>();
    return addFunctions(code, call.function(), found, new HashSet<>()) ? found : null;
  }

  private boolean addFunctions(
      DeclarationIndex code, Expr value, List<Place> found, Set<Local> seen) {
    Facts facts = code.facts();
    Expr bare = value.unparen();
    Local local = code.local(bare);
    MemberLookup member = bare instanceof Expr.Selector selector ? facts.memberOf(selector) : null;
    Object meaning =
        member != null
            ? member.method()
            : facts.symbolOf(bare instanceof Expr.Index instance ? instance.operand() : bare);
    if (bare instanceof Expr.FuncLit) {
      return found.add(new Place(code, bare));
    } else if (local != null) {
      List<Place> sources = seen.add(local) ? sourcesOf(code, local) : List.of();
      return sources != null
          && sources.stream()
              .allMatch(source -> addFunctions(source.code(), (Expr) source.node(), found, seen));
    } else if (!seen.isEmpty()
        && member != null
        && facts.isType(((Expr.Selector) bare).operand())) {
      // A method expression numbers its parameters in another way.
      return false;
    } else if (meaning instanceof FuncSymbol function) {
      DeclarationIndex body = workspace.read(function);
      return body != null && found.add(new Place(body, body.root()));
    } else if (member != null && member.kind() == MemberLookup.Kind.ABSTRACT_METHOD) {
      List<Place> methods =
          workspace.methods(
              ((Expr.Selector) bare).member().name(),
              facts.file().owner(),
              method -> mayHaveType(method, member.type()));
      if (methods != null) {
        found.addAll(methods);
      }
      return methods != null;
    }
    return facts.isNil(bare);
  }

  /** The values that a variable is given, by assignments and, for a parameter, by callers. */
  public @Nullable List<Place> sourcesOf(DeclarationIndex code, Local variable) {
    List<Place> sources = variable.isParameter() ? argumentsFor(code, variable) : new ArrayList<>();
    if (sources == null || variable.isAddressedBefore(Integer.MAX_VALUE)) {
      return null;
    }
    List<Expr> targets =
        new ArrayList<>(variable.isParameter() ? List.of() : List.of(variable.declaration()));
    variable.changes().stream()
        .filter(change -> change.role() == Role.ASSIGNED)
        .forEach(change -> targets.add(change.name()));
    for (Expr target : targets) {
      Write write = Write.of(code, target);
      if (write.value() != null) {
        sources.add(new Place(code, write.value()));
      } else if (write.kind() != Write.Kind.NIL) {
        return null;
      }
    }
    return sources;
  }

  private @Nullable List<Place> argumentsFor(DeclarationIndex code, Local parameter) {
    List<Place> references =
        parameter.function() instanceof Decl.Func ? referencesTo(code).all() : null;
    if (references == null) {
      return null;
    }
    List<Expr.@Nullable Name> names = Nodes.parameterNames(parameter.function());
    int index = Nodes.indexOf(names, parameter.declaration());
    List<Place> arguments = new ArrayList<>();
    for (Place reference : references) {
      Expr function = (Expr) reference.node();
      Expr.Call call = callOf(reference.code(), function);
      if (call == null
          || call.arguments().size() != names.size()
          || (index == names.size() - 1
              && ((Decl.Func) code.root()).type().variadic()
              && !call.spread())) {
        return null;
      }
      arguments.add(
          new Place(
              reference.code(),
              index < 0 ? ((Expr.Selector) function).operand() : call.arguments().get(index)));
    }
    return arguments;
  }

  /** The call that calls the expression, with or without type arguments. */
  public static Expr.@Nullable Call callOf(DeclarationIndex code, Expr function) {
    Expr whole = code.parenthesized(function);
    Node user = code.parent(whole);
    if (user == null || user.start() != whole.start()) {
      return null;
    }
    return user instanceof Expr.Index instance
        ? callOf(code, instance)
        : user instanceof Expr.Call call ? call : null;
  }
}

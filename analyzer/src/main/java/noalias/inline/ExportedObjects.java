package noalias.inline;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Set;
import noalias.ir.Func;
import noalias.ir.FuncRef;
import noalias.lower.Lower;
import noalias.resolve.FileScope;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Mentions.Mention;
import noalias.resolve.PackageScope;
import noalias.resolve.Symbol;
import noalias.syntax.TopLevel;
import noalias.types.Components;
import noalias.types.Member;
import noalias.types.Method;
import noalias.types.Named;
import noalias.types.Type;

/**
 * The functions and methods that a package's export data describes: all that its exported names
 * lead to, through types and through the bodies that it exports. The search goes on only until it
 * finds what is asked for, and takes bodies last, since they cost the most to read.
 */
final class ExportedObjects {
  private final PackageScope owner;
  private final PackageScope goal;
  private final Callees callees;
  private final Set<FuncSymbol> functions = new HashSet<>();
  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Deque<Type> types = new ArrayDeque<>();
  private final Deque<FuncSymbol> signatures = new ArrayDeque<>();
  private final Deque<FuncSymbol> bodies = new ArrayDeque<>();
  private boolean started;

  /** It leaves out the packages that cannot lead to {@code goal}. */
  ExportedObjects(PackageScope owner, PackageScope goal, Callees callees) {
    this.goal = goal;
    this.owner = owner;
    this.callees = callees;
  }

  synchronized boolean contains(FuncSymbol function) {
    if (!started) {
      started = true;
      addExportedNames();
    }
    while (!functions.contains(function)) {
      if (!types.isEmpty()) {
        expand(types.remove());
      } else if (!signatures.isEmpty()) {
        add(signatures.remove().signature());
      } else if (!bodies.isEmpty()) {
        readBody(bodies.remove());
      } else {
        return false;
      }
    }
    return true;
  }

  private void addExportedNames() {
    for (FileScope file : owner.files()) {
      for (TopLevel outline : file.source().declarations()) {
        for (String name : outline.names()) {
          Symbol symbol =
              outline.receiverType() == null && Member.isExported(name) ? file.lookup(name) : null;
          if (symbol instanceof FuncSymbol function) {
            add(function, true);
          } else if (symbol instanceof Symbol.TypeName type) {
            add(type.type().get());
          } else if (symbol instanceof Symbol.Global global) {
            add(global.type().get());
          } else if (symbol instanceof Symbol.Const constant) {
            add(constant.value().get().type());
          }
        }
      }
    }
  }

  private void add(Type type) {
    if (seen.add(type)) {
      types.add(type);
    }
  }

  private void add(FuncSymbol function, boolean withBody) {
    if (!function.file().owner().mayReach(goal)) {
      return;
    }
    if (functions.add(function)) {
      signatures.add(function);
    }
    if (withBody && seen.add(function)) {
      bodies.add(function);
    }
  }

  private void expand(Type type) {
    Components.of(type).forEach(this::add);
    if (type instanceof Named named && seen.add(named.declaration()) && mayLeadToGoal(named)) {
      add(named.declaration().definition());
      for (Method method : named.declaration().methods()) {
        FuncSymbol symbol = (FuncSymbol) method;
        add(
            symbol,
            symbol.file().owner() == owner || !named.declaration().typeParameters().isEmpty());
      }
    }
  }

  private boolean mayLeadToGoal(Named type) {
    String path = type.declaration().packagePath();
    PackageScope home = path.isEmpty() ? null : owner.find(path);
    return home == null || home.mayReach(goal);
  }

  private void readBody(FuncSymbol function) {
    if (function.typeParameters().isEmpty() && !callees.mayBeInlined(function)) {
      return;
    }
    for (Func declared : Lower.all(new Mention(function.file(), function.outline()))) {
      for (Func func : declared.withClosures()) {
        func.body.visit(
            node -> {
              add(node.type);
              if (node instanceof FuncRef named) {
                add(named.symbol, true);
              }
            });
      }
    }
  }
}

package noalias.analysis.copies;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import noalias.ir.AbstractMethod;
import noalias.ir.Func;
import noalias.ir.FuncRef;
import noalias.ir.Ir;
import noalias.lower.Lower;
import noalias.resolve.FileScope;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Mentions.Mention;
import noalias.resolve.Symbol;
import noalias.syntax.Decl;
import noalias.types.Components;
import noalias.types.LimitException;
import noalias.types.Named;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** The functions and generic types that one top-level declaration names in its live code. */
final class Usage {
  /**
   * @param user the name of the function, variable or type that it is in
   * @param userType that type, if the use is in the definition of one
   */
  record Use(List<Type> arguments, int offset, String user, Named.@Nullable Declaration userType) {}

  private final Map<Object, List<Use>> uses = new HashMap<>();
  private final Map<String, Set<FuncSymbol>> functions = new HashMap<>();

  /** The methods that it selects on interfaces, which devirtualization may resolve. */
  private final Set<String> abstractMethods = new HashSet<>();

  private final Set<Type> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private final FileScope file;
  private String user = "";
  private Named.@Nullable Declaration userType;

  private boolean isPastLimits;

  Usage(Mention declaration) {
    file = declaration.file();
    try {
      read(declaration);
    } catch (LimitException | StackOverflowError tooLarge) {
      isPastLimits = true;
    }
    seen.clear();
  }

  private void read(Mention declaration) {
    for (Func func : Lower.all(declaration)) {
      user = nameOf(func);
      for (Func part : func.withClosures()) {
        part.body.visit(this::add);
      }
    }
    int start = declaration.outline().start();
    FuncSymbol function = declaration.file().owner().functionAt(declaration.outline());
    if (function != null) {
      add(function.signature(), start);
    } else {
      declaration.outline().names().forEach(name -> addDeclared(name, declaration));
    }
  }

  /** A declared function's name, or that of the first variable that an initializer is for. */
  static String nameOf(Func declaration) {
    return declaration.symbol != null
        ? declaration.symbol.nameInPackage()
        : ((Decl.ValueSpec) declaration.at).names().get(0).name();
  }

  /** The uses of a {@link FuncSymbol} or a {@link Named.Declaration}. */
  List<Use> of(Object target) {
    return uses.getOrDefault(target, List.of());
  }

  Set<FuncSymbol> functionsNamed(String name) {
    return functions.getOrDefault(name, Set.of());
  }

  /** Whether it may call a function of that name without naming it. */
  boolean mayCallAny(String name) {
    return isPastLimits || abstractMethods.contains(name);
  }

  private void addDeclared(String name, Mention declaration) {
    Symbol symbol = declaration.file().lookup(name);
    int start = declaration.outline().start();
    user = name;
    userType = null;
    if (symbol instanceof Symbol.Global global) {
      add(global.type().get(), start);
    } else if (symbol instanceof Symbol.TypeName type && type.aliasParameters().isEmpty()) {
      if (type.type().get() instanceof Named named && named.arguments().isEmpty()) {
        userType = named.declaration();
        add(named.declaration().definition(), start);
      } else {
        add(type.type().get(), start);
      }
    }
  }

  private void add(Ir node) {
    add(node.type, node.at.start());
    if (node instanceof FuncRef function) {
      functions
          .computeIfAbsent(function.symbol.name(), name -> new HashSet<>())
          .add(function.symbol);
      note(function.symbol, function.typeArguments, node.at.start());
      function.typeArguments.forEach(argument -> add(argument, node.at.start()));
    } else if (node instanceof AbstractMethod method) {
      abstractMethods.add(method.name);
    }
  }

  /** No other declaration can spell what is in a type that a function declares. */
  @SuppressWarnings("ReferenceEquality")
  private boolean isLocal(Named.Declaration type) {
    return type.packagePath().equals(file.owner().path())
        && !(file.lookup(type.name()) instanceof Symbol.TypeName global
            && global.type().get() instanceof Named named
            && named.declaration() == type);
  }

  private void note(Object target, List<Type> arguments, int offset) {
    uses.computeIfAbsent(target, key -> new ArrayList<>(1))
        .add(new Use(arguments, offset, user, userType));
  }

  private void add(Type type, int offset) {
    if (seen.add(type)) {
      if (type instanceof Named named && !named.arguments().isEmpty()) {
        note(named.declaration(), named.arguments(), offset);
      }
      if (type instanceof Named named && isLocal(named.declaration())) {
        add(named.declaration().definition(), offset);
      }
      Components.of(type).forEach(part -> add(part, offset));
    }
  }
}

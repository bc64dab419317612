package noalias.analysis.copies;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import noalias.alias.AliasPass;
import noalias.alias.Obstacles;
import noalias.alias.Proof;
import noalias.analysis.copies.Origins.Origin;
import noalias.escape.Passes;
import noalias.inline.Callees;
import noalias.inline.Inliner;
import noalias.ir.AbstractMethod;
import noalias.ir.Append;
import noalias.ir.Call;
import noalias.ir.Func;
import noalias.ir.FuncRef;
import noalias.ir.Ir;
import noalias.ir.Shape;
import noalias.lower.Lower;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Mentions.Mention;
import noalias.resolve.PackageScope;
import noalias.site.Copy;
import noalias.syntax.Node;
import noalias.syntax.TopLevel;
import noalias.types.LimitException;
import noalias.types.Type;

/** What is kept of one declaration after every call in it has been offered to the inliner. */
final class Compiled {
  /**
   * An append in it.
   *
   * @param kind {@code SHAPE} for one of its own, generic or not
   * @param paren the offset of its parenthesis, in the file of its origin
   * @param function the name of the compiled declaration
   * @param hostOffset where the function that holds it is declared or -1
   */
  record Found(
      Copy.Kind kind,
      Origin origin,
      int paren,
      Obstacles obstacles,
      Type element,
      String function,
      Origin hostOrigin,
      int hostOffset,
      boolean isInlined) {}

  /** By the declaration that they are written in. */
  final Map<TopLevel, List<Found>> appends = new HashMap<>();

  final Set<FuncSymbol> inlined = new HashSet<>();

  /** The functions that it still calls, or uses as values. */
  final Set<FuncSymbol> called = new HashSet<>();

  final Set<String> calledThroughInterfaces = new HashSet<>();

  /** Whether it could not be compiled, so that nothing is known of what it holds. */
  boolean isPastLimits;

  private final Mention compiled;
  private final PackageScope user;
  private final Callees callees;

  Compiled(Mention declaration, List<Shape> shapes, PackageScope user, Callees callees) {
    this.user = user;
    this.compiled = declaration;
    this.callees = callees;
    try {
      compileAll(shapes);
    } catch (LimitException | StackOverflowError tooLarge) {
      appends.clear();
      isPastLimits = true;
    }
  }

  private void compileAll(List<Shape> shapes) {
    for (Func func : Lower.all(compiled, shapes)) {
      compile(func, Usage.nameOf(func), false);
      FuncSymbol symbol = func.symbol;
      if (symbol != null && Wrappers.hasPointerWrapper(symbol)) {
        String name = "(*" + symbol.outline().receiverType() + ")." + symbol.name();
        compile(Wrappers.around(symbol, List.of(), symbol.declaration().name()), name, true);
      }
    }
  }

  private void compile(Func declaration, String name, boolean isWrapper) {
    Inliner.runIn(user, declaration, callees);
    Origins origins = new Origins(declaration, compiled.file());
    Map<Integer, List<Proof>> own = new LinkedHashMap<>();
    List<FuncRef> values = new ArrayList<>();
    for (Passes.Unit unit : Passes.afterInlining(declaration)) {
      for (Func func : unit.funcs()) {
        for (Proof proof : AliasPass.run(func)) {
          Origin origin = origins.of(proof.append);
          if (origin.call() != null) {
            add(isWrapper ? Copy.Kind.WRAPPER : Copy.Kind.INLINED, List.of(proof), origins, name);
          }
          if (origin.callee() == null) {
            own.computeIfAbsent(proof.append.call.leftParen(), key -> new ArrayList<>()).add(proof);
          }
        }
        if (!isWrapper) {
          func.body.visit(node -> noteCall(node, values));
        }
      }
    }
    own.values().forEach(proofs -> add(Copy.Kind.SHAPE, Obstacles.deciding(proofs), origins, name));
    for (FuncRef value : values) {
      Node call = origins.of(value).call();
      Node at = call != null ? call : value.at;
      compile(Wrappers.around(value.symbol, value.typeArguments, at), name, true);
    }
  }

  private void add(Copy.Kind kind, List<Proof> proofs, Origins origins, String function) {
    Append append = proofs.get(0).append;
    Func host = proofs.get(0).host;
    Origin origin = origins.of(append);
    boolean madeUp =
        host.kind == Func.Kind.INITIALIZER || (kind == Copy.Kind.WRAPPER && host.parent == null);
    FuncSymbol callee = origin.callee();
    TopLevel written = callee != null ? callee.outline() : compiled.outline();
    appends
        .computeIfAbsent(written, key -> new ArrayList<>())
        .add(
            new Found(
                kind,
                origin,
                append.call.leftParen(),
                Obstacles.of(proofs, origin.file().text()),
                append.type.sliceElement(),
                function,
                origins.of(host),
                madeUp ? -1 : host.at.start(),
                proofs.get(0).isInlined));
  }

  private void noteCall(Ir node, List<FuncRef> wrapped) {
    if (node instanceof Call call
        && call.inlined != null
        && call.inlined.target() instanceof FuncRef target) {
      inlined.add(target.symbol);
    } else if (node instanceof FuncRef function) {
      called.add(function.symbol);
      if (Wrappers.isWrapped(function)) {
        wrapped.add(function);
      }
    } else if (node instanceof AbstractMethod method) {
      calledThroughInterfaces.add(method.name);
    }
  }
}

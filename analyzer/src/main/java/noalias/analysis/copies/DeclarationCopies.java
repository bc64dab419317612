package noalias.analysis.copies;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.analysis.copies.Compiled.Found;
import noalias.ir.Shape;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Mentions.Mention;
import noalias.resolve.PackageScope;
import noalias.site.Cause;
import noalias.site.CauseForm;
import noalias.site.Copies;
import noalias.site.Copy;
import noalias.site.Verdict;
import noalias.source.SourceText;
import noalias.syntax.Expr;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** The copies of one declaration, from compiling it and all that may inline it. */
final class DeclarationCopies implements Copies {
  /** The appends are by the offset of the append's parenthesis. */
  private record Gathered(List<CompiledBody> bodies, Map<Integer, List<CompiledAppend>> appends) {}

  private final CopyFinder finder;
  private final Mention declaration;
  private final @Nullable FuncSymbol function;
  private volatile @Nullable Gathered gathered;

  DeclarationCopies(CopyFinder finder, Mention declaration) {
    this.finder = finder;
    this.declaration = declaration;
    this.function = declaration.file().owner().functionAt(declaration.outline());
  }

  @Override
  public List<Copy> of(Expr.Call append) {
    List<Copy> copies = new ArrayList<>();
    Map<List<Object>, CompiledBody> firsts = new HashMap<>();
    for (CompiledAppend one : appendsOf(append)) {
      Copy copy = one.isOwnBody() ? null : one.toCopy(append);
      if (copy != null && !repeats(one, copy, firsts)) {
        copies.add(copy);
      }
    }
    for (CompiledBody body : gathered().bodies()) {
      if (body.code().isPastLimits) {
        copies.add(unknownCopy(append, body.declaration()));
      }
    }
    return copies;
  }

  @Override
  public Copy.@Nullable Host bodyOf(Expr.Call append) {
    for (CompiledAppend one : appendsOf(append)) {
      if (one.isOwnBody() && one.found().origin().call() == null) {
        return one.host();
      }
    }
    return null;
  }

  /**
   * Each package that uses a shape compiles it, with the callees' bodies that its own imports give
   * it. That makes another copy only if the outcome differs.
   */
  @SuppressWarnings("ReferenceEquality")
  private static boolean repeats(
      CompiledAppend one, Copy copy, Map<List<Object>, CompiledBody> firsts) {
    CompiledBody body = one.body();
    Instantiation use = body.use();
    if (use == null) {
      return false;
    }
    int call = copy.kind() == Copy.Kind.SHAPE ? -1 : copy.offset();
    List<Object> key =
        Arrays.asList(
            body.declaration().outline(), use.shape(), call, copy.verdict(), copy.proved());
    return firsts.computeIfAbsent(key, unused -> body) != body;
  }

  private List<CompiledAppend> appendsOf(Expr.Call append) {
    return gathered().appends().getOrDefault(append.leftParen(), List.of());
  }

  @Override
  public boolean inlinedByAllCallers() {
    if (function == null) {
      return false;
    }
    boolean method = function.outline().receiverType() != null;
    boolean inlined = false;
    for (CompiledBody body : gathered().bodies()) {
      Compiled code = body.code();
      if (code.isPastLimits
          || code.called.contains(function)
          || (method && code.calledThroughInterfaces.contains(function.name()))) {
        return false;
      }
      inlined |= code.inlined.contains(function);
    }
    return inlined;
  }

  private Gathered gathered() {
    Gathered known = gathered;
    if (known == null) {
      known = new Gathered(bodies(), new HashMap<>());
      for (CompiledBody body : known.bodies()) {
        for (Found found : body.code().appends.getOrDefault(declaration.outline(), List.of())) {
          known
              .appends()
              .computeIfAbsent(found.paren(), paren -> new ArrayList<>())
              .add(new CompiledAppend(found, body));
        }
      }
      gathered = known;
    }
    return known;
  }

  private List<CompiledBody> bodies() {
    List<CompiledBody> bodies = new ArrayList<>();
    for (Mention host : finder.users.hostsOf(declaration)) {
      PackageScope owner = host.file().owner();
      FuncSymbol symbol = owner.functionAt(host.outline());
      if (symbol != null && !symbol.typeParameters().isEmpty()) {
        for (Instantiation use : finder.instantiationsOf(symbol)) {
          List<Type> shapes = use.bindings().shapes(symbol.typeParameters());
          Compiled code = finder.compile(host, Shape.ofAll(shapes), use.file().owner());
          bodies.add(new CompiledBody(host, code, use));
        }
      } else if (owner.program().importGraph().isSelected(owner)) {
        bodies.add(new CompiledBody(host, finder.compile(host, List.of(), owner), null));
      }
    }
    return bodies;
  }

  private static Copy unknownCopy(Expr.Call append, Mention host) {
    SourceText text = host.file().text();
    String name = String.join(", ", host.outline().names());
    Cause cause = new Cause(CauseForm.UNRESOLVED, append, name + ", which is too large");
    return new Copy(
        Copy.Kind.INLINED,
        text,
        host.outline().start(),
        name,
        "",
        Verdict.UNKNOWN,
        null,
        List.of(cause),
        new Copy.Element(-1, false),
        null,
        new Copy.Host(text, -1, List.of(), true));
  }
}

package noalias.analysis.copies;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import noalias.inline.Callees;
import noalias.ir.Shape;
import noalias.resolve.FileScope;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Mentions.Mention;
import noalias.resolve.PackageScope;
import noalias.site.Copies;
import noalias.syntax.TopLevel;

/** What one run has learnt about callers and instances. All threads share it. */
public final class CopyFinder {
  final Users users;
  private final Callees callees;
  private final Map<List<Object>, Compiled> compiled = new ConcurrentHashMap<>();
  private final Map<FuncSymbol, List<Instantiation>> instantiations = new ConcurrentHashMap<>();

  public CopyFinder(Callees callees) {
    this.callees = callees;
    this.users = new Users(callees);
  }

  /** Nothing is read until the result is asked something. */
  public Copies of(FileScope file, TopLevel declaration) {
    return new CopiesInAllBuilds(this, new Mention(file, declaration));
  }

  List<Instantiation> instantiationsOf(FuncSymbol generic) {
    return Memo.of(instantiations, generic, function -> Instantiations.of(function, users));
  }

  Compiled compile(Mention declaration, List<Shape> shapes, PackageScope user) {
    List<Object> key = new ArrayList<>(List.of(declaration.outline(), user));
    shapes.forEach(shape -> key.add(shape.key()));
    return Memo.of(compiled, key, unused -> new Compiled(declaration, shapes, user, callees));
  }
}

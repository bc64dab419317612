package noalias.query;

import java.util.List;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.types.Components;
import noalias.types.Named;
import noalias.types.Type;

/** What the workspace passes for the type parameters of a function. */
public final class TypeArguments {
  private TypeArguments() {}

  /** Whether one may take no memory, so that a slice of it can have any length. */
  public static boolean mayBeEmpty(DeclarationIndex code) {
    return code.root() instanceof Decl.Func function
        && Nodes.isGeneric(function)
        && code.once(List.of(TypeArguments.class), () -> search(code));
  }

  private static boolean search(DeclarationIndex code) {
    List<Place> references = new CallTargets(new WorkspaceCode(code)).referencesTo(code).all();
    return references == null || references.stream().anyMatch(TypeArguments::mayPassEmpty);
  }

  private static boolean mayPassEmpty(Place reference) {
    DeclarationIndex code = reference.code();
    Expr.Call call = CallTargets.callOf(code, (Expr) reference.node());
    Node parent = code.parent(reference.node());
    if (call == null) {
      return !(parent instanceof Decl.Func);
    }
    return Nodes.own(Expr.class, call).stream()
        .anyMatch(part -> holdsEmpty(code, code.facts().typeOf(part)));
  }

  private static boolean holdsEmpty(DeclarationIndex code, Type type) {
    List<Type> counted =
        type.underlying() instanceof Type.Slice slice
            ? List.of(slice.element())
            : type instanceof Named named ? named.arguments() : List.of();
    return !(type instanceof Type.Signature)
        && (counted.stream().anyMatch(part -> code.facts().sizeOf(part) <= 0)
            || Components.of(type).stream().anyMatch(part -> holdsEmpty(code, part)));
  }
}

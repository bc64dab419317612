package noalias.ir;

import java.util.List;
import noalias.resolve.FuncSymbol;
import noalias.syntax.Node;
import noalias.types.MemberLookup;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** A declared function ({@code ONAME}) or method ({@code OMETHEXPR}, {@code OMETHVALUE}). */
public final class FuncRef extends Ir {
  public final FuncSymbol symbol;

  /** The receiver's type arguments and then its own, as far as they are known yet. */
  public List<Type> typeArguments;

  /** One for each type argument. */
  public List<Shape> shapes = List.of();

  /** Whether it is a generic function's wrapper that supplies the dictionary. */
  public boolean wrapper;

  /** For {@code T.M}, the way from a {@code T} to the receiver, if that is another type. */
  public @Nullable MemberLookup promotion;

  public FuncRef(
      Op op, FuncSymbol symbol, List<Type> typeArguments, Type type, Node at, Ir... kids) {
    super(op, type, at, kids);
    this.symbol = symbol;
    this.typeArguments = typeArguments;
  }

  public boolean lacksTypeArguments() {
    return typeArguments.size() < symbol.typeParameters().size();
  }
}

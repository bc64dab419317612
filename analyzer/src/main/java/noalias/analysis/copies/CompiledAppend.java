package noalias.analysis.copies;

import java.util.List;
import java.util.Objects;
import noalias.alias.AppendVerdicts;
import noalias.analysis.copies.Compiled.Found;
import noalias.analysis.copies.Origins.Origin;
import noalias.resolve.FuncSymbol;
import noalias.resolve.PackageScope;
import noalias.site.AppendSite;
import noalias.site.Copy;
import noalias.syntax.Expr;
import noalias.types.Pointers;
import noalias.types.Sizes;
import noalias.types.Type;
import noalias.types.TypeNames;
import org.jspecify.annotations.Nullable;

/** An append in one compiled body. Its type arguments settle the pointer gate. */
record CompiledAppend(Found found, CompiledBody body) {
  boolean isOwnBody() {
    return found.kind() == Copy.Kind.SHAPE && body.use() == null;
  }

  Copy toCopy(Expr.Call append) {
    PackageScope owner = found.origin().file().owner();
    Bindings bindings = body.bind(found.origin().bindings());
    Type element = bindings.apply(found.element());
    Pointers pointers = bindings.pointersOf(found.element());
    Sizes.Layout layout = owner.program().sizes().of(element);
    AppendSite.Outcome judged =
        AppendVerdicts.of(append, found.obstacles(), element, pointers, owner);
    Instantiation first = found.kind() == Copy.Kind.SHAPE ? body.use() : null;
    return new Copy(
        found.kind(),
        (first != null ? first.file() : body.declaration().file()).text(),
        first != null ? first.offset() : Objects.requireNonNull(found.origin().call()).start(),
        first != null ? first.user() : found.function(),
        instanceName(bindings),
        judged.verdict(),
        judged.proved(),
        judged.causes(),
        new Copy.Element(layout == null ? -1 : layout.size(), pointers.certain()),
        judged.aliasedInSameAssignment(),
        host());
  }

  /** A copied literal has the shapes of the function that it was copied from. */
  Copy.Host host() {
    Origin origin = found.hostOrigin();
    FuncSymbol writer = functionOf(origin);
    List<Type> shapes =
        writer == null ? List.of() : body.bind(origin.bindings()).shapes(writer.typeParameters());
    return new Copy.Host(
        origin.file().text(), found.hostOffset(), namesOf(shapes), found.isInlined());
  }

  private String instanceName(Bindings bindings) {
    FuncSymbol function = functionOf(found.origin());
    if (function == null || function.typeParameters().isEmpty()) {
      return "";
    }
    List<String> arguments = namesOf(bindings.apply(function.typeParameters()));
    return function.nameInPackage() + "[" + String.join(", ", arguments) + "]";
  }

  private @Nullable FuncSymbol functionOf(Origin origin) {
    return origin.callee() != null
        ? origin.callee()
        : origin.file().owner().functionAt(body.declaration().outline());
  }

  private List<String> namesOf(List<Type> types) {
    return types.stream().map(this::nameOf).toList();
  }

  private String nameOf(Type type) {
    return TypeNames.of(type, found.origin().file().owner().path());
  }
}

package noalias.query.flow;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import noalias.query.DeclarationIndex;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Spans;
import noalias.types.Components;
import noalias.types.Interface;
import noalias.types.Member;
import noalias.types.Named;
import noalias.types.Struct;
import noalias.types.Type;

/** A struct type, and all that it can be converted to: the structs with the same field names. */
public record StructShape(List<String> fields) {
  /** Values that the documentation of their type forbids to copy once they are in use. */
  private static final Pattern NOT_TO_BE_COPIED =
      Pattern.compile("sync(/atomic)?\\.\\w+|strings\\.Builder|bytes\\.Buffer");

  public static StructShape of(Struct struct) {
    return new StructShape(struct.fields().stream().map(Member::name).toList());
  }

  public boolean is(Type type) {
    return type.structure() instanceof Struct struct && equals(of(struct));
  }

  /** Whether copying a value of the type copies such a struct. */
  boolean isPartOf(Type type) {
    return search(type, false, this::is, new HashSet<>());
  }

  /** Whether reflection can get to such a struct from a value of the type. */
  boolean isReachableFrom(Type type) {
    return search(type, true, this::is, new HashSet<>());
  }

  /** A container copies its elements when it grows, and generic code may. */
  boolean isHeldByContainer(Type type) {
    Type structure = type.structure();
    boolean contains =
        structure instanceof Type.Slice
            || structure instanceof Type.Array
            || structure instanceof Type.MapOf
            || structure instanceof Type.Chan;
    List<Type> arguments =
        type instanceof Named named && !named.declaration().packagePath().equals("sync/atomic")
            ? named.arguments()
            : List.of();
    return Stream.concat(
            arguments.stream(), contains ? Components.of(structure).stream() : Stream.of())
        .anyMatch(this::isPartOf);
  }

  /** An exported type, or the result of an exported function, in a package that can be imported. */
  boolean isOpenToOtherModules(DeclarationIndex code, Type type, Expr expression) {
    if (!(type instanceof Named named) || !isPartOf(type)) {
      return false;
    }
    Named.Declaration declaration = named.declaration();
    boolean isResult =
        code.root() instanceof Decl.Func function
            && Member.isExported(function.name().name())
            && Spans.indexAt(function.type().results(), expression.start()) >= 0;
    return (Member.isExported(declaration.name()) || isResult)
        && !declaration.packageName().equals("main")
        && !("/" + declaration.packagePath() + "/").contains("/internal/")
        && !mustNotBeCopied(type);
  }

  private static boolean mustNotBeCopied(Type type) {
    Predicate<Type> forbids =
        part ->
            part instanceof Named named
                && !named.isInterface()
                && NOT_TO_BE_COPIED
                    .matcher(named.declaration().packagePath() + "." + named.declaration().name())
                    .matches();
    return search(type, false, forbids, new HashSet<>());
  }

  private static boolean search(
      Type type, boolean indirect, Predicate<Type> wanted, Set<Object> seen) {
    if (wanted.test(type)) {
      return true;
    }
    List<Type> parts = new ArrayList<>();
    // Instances of a generic type can nest without end, so its arguments stand for it.
    if (type instanceof Named named && !seen.add(named.declaration())) {
      parts.addAll(indirect ? named.arguments() : List.of());
    } else {
      Type structure = type.structure();
      boolean inline = structure instanceof Struct || structure instanceof Type.Array;
      boolean data = !(structure instanceof Interface || structure instanceof Type.Signature);
      parts.addAll(inline || (indirect && data) ? Components.of(structure) : List.of());
    }
    return parts.stream().anyMatch(part -> search(part, indirect, wanted, seen));
  }
}

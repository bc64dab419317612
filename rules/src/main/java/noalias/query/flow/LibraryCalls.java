package noalias.query.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import noalias.query.DeclarationIndex;
import noalias.resolve.FuncSymbol;
import noalias.site.facts.Facts;
import noalias.syntax.Expr;
import noalias.syntax.Field;
import noalias.syntax.Spans;
import noalias.types.Basic;
import noalias.types.Identity;
import noalias.types.Interface;
import noalias.types.Method;
import noalias.types.Named;
import noalias.types.Type;
import noalias.types.TypeParam;
import noalias.types.Unresolved;

/**
 * The calls of the standard library and of dependencies that a {@link Flow} does not enter, because
 * their signatures tell enough: they only look, or they may hand the slice back in ways not
 * followed.
 */
final class LibraryCalls {
  /** Those of their functions that return only numbers, strings or nothing keep no slice. */
  private static final Set<String> SEARCHING_AND_SORTING =
      Set.of("sort", "slices", "strings", "bytes", "path", "path/filepath");

  /** The packages of the standard library that read an interface, and never hand it back. */
  private static final Pattern READING =
      Pattern.compile("fmt|log|log/slog|testing|errors|database/sql|encoding/.*");

  /** The methods that those packages, and package sort, look for. */
  private static final Pattern CALLED_BACK =
      Pattern.compile("(Go)?String|Error|Unwrap|Format|(Log)?Value|Marshal\\w*|Len|Less|Swap");

  private static final int DEEPEST_TYPE = 6;

  private final Flow flow;

  LibraryCalls(Flow flow) {
    this.flow = flow;
  }

  /** Notes what the call does with its argument at that index. False if its callee must be read. */
  boolean settles(Carrier carrier, Expr.Call call, FuncSymbol callee, int index) {
    boolean standard = callee.file().owner().isStandard();
    if (!standard && flow.workspace.isOwn(callee.file())) {
      return false;
    }
    Type parameter =
        index >= 0 && callee.signature() instanceof Type.Signature signature
            ? signature.parameterFor(index, false)
            : Unresolved.INVALID;
    Type result = carrier.code().facts().typeOf(call);
    boolean searches =
        standard
            && SEARCHING_AND_SORTING.contains(callee.packagePath())
            && callee.outline().receiverType() == null
            && (result.underlying() instanceof Basic
                || (result instanceof Type.Tuple none && none.types().isEmpty()));
    if (parameter.isInterface()) {
      followIntoMethods(carrier);
    }
    if (standard && callee.packagePath().equals("sort") && callee.name().equals("Reverse")) {
      // Its result only calls the same methods.
      flow.follow(carrier.as(call));
      return true;
    } else if (parameter.isInterface() && !searches) {
      boolean reads =
          !standard
              || (READING.matcher(callee.packagePath()).matches()
                  && !carrier.path().startsWith(Carrier.POINTEE))
              || (callee.packagePath().equals("reflect") && Reflection.follow(flow, carrier));
      flow.note(reads ? Effect.OUTSIDE : Effect.LOST, carrier);
      return true;
    } else if (mayComeBack(
        carrier, call, carrier.isSlice() && !(parameter.structure() instanceof TypeParam))) {
      flow.note(Effect.LOST, carrier);
      return true;
    }
    return searches;
  }

  private void followIntoMethods(Carrier carrier) {
    if (!carrier.isSlice()
        || !(carrier.code().facts().typeOf(carrier.value()) instanceof Named named)) {
      return;
    }
    for (Method each : named.declaration().methods()) {
      if (each instanceof FuncSymbol method && CALLED_BACK.matcher(method.name()).matches()) {
        DeclarationIndex body = flow.workspace.read(method);
        Field receiver = method.declaration().receiver();
        if (body == null || receiver == null) {
          flow.note(Effect.LOST, carrier);
        } else {
          receiver.names().stream()
              .filter(name -> !name.isBlank())
              .forEach(
                  name ->
                      flow.stores.hold(
                          new Carrier(
                              body, name, method.hasPointerReceiver() ? Carrier.POINTEE : "")));
        }
      }
    }
  }

  /**
   * Whether a callback can be given the slice or, unless it goes in as itself and so can be
   * followed, whether the result or another operand can hold it.
   */
  private static boolean mayComeBack(Carrier carrier, Expr.Call call, boolean goesInAsItself) {
    Facts facts = carrier.code().facts();
    Type slice = carrier.sliceType();
    List<Expr> others = new ArrayList<>(call.arguments());
    others.removeIf(argument -> Spans.contains(argument, carrier.value().start()));
    if (call.function().unparen() instanceof Expr.Selector method
        && facts.symbolOf(method) == null) {
      others.add(method.operand());
    }
    return (!goesInAsItself && holds(facts.typeOf(call), slice, 0))
        || others.stream()
            .map(facts::typeOf)
            .anyMatch(
                type ->
                    (!goesInAsItself || type.structure() instanceof Type.Signature)
                        && holds(type, slice, 0));
  }

  private static boolean holds(Type type, Type slice, int depth) {
    Type structure = type.structure();
    List<Type> parts = new ArrayList<>(type instanceof Named named ? named.arguments() : List.of());
    if (structure instanceof Type.Signature function) {
      parts.addAll(function.parameters());
      parts.addAll(function.results());
    } else if (structure instanceof Type.Tuple results) {
      parts.addAll(results.types());
    } else if (!(Carrier.inside(structure) instanceof Unresolved)) {
      parts.add(Carrier.inside(structure));
    }
    return depth > DEEPEST_TYPE
        || (slice instanceof Interface
            ? structure instanceof Type.Slice || structure instanceof Interface
            : Identity.identical(structure, slice))
        || parts.stream().anyMatch(part -> holds(part, slice, depth + 1));
  }
}

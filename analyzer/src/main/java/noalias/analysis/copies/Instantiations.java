package noalias.analysis.copies;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Mentions.Mention;
import noalias.resolve.PackageScope;
import noalias.resolve.Symbol;
import noalias.types.Identity;
import noalias.types.Named;
import noalias.types.Struct;
import noalias.types.Type;
import noalias.types.TypeNames;
import noalias.types.TypeParam;
import org.jspecify.annotations.Nullable;

/**
 * Finds the shapes of one generic function, by following its uses outwards through other generic
 * code. A method is compiled for every instance of its type, called or not.
 */
final class Instantiations {
  /** Go refuses instantiation that never ends, but code that does not compile can have it. */
  private static final int DEEPEST = 24;

  private static final int MOST_STEPS = 2_000;

  private static final Comparator<Instantiation> BY_POSITION =
      Comparator.comparing((Instantiation use) -> use.file().text().path())
          .thenComparingInt(Instantiation::offset);

  /**
   * Generic code whose instances instantiate the function.
   *
   * @param generic a {@link FuncSymbol} or a {@link Named.Declaration}
   */
  private record Step(Object generic, PackageScope home, Bindings bindings) {}

  private final Users users;
  private final List<TypeParam> parameters;
  private final Deque<Step> steps = new ArrayDeque<>();
  private final List<Step> typeSteps = new ArrayList<>();
  private final Set<List<Object>> followed = new HashSet<>();
  private final List<List<Type>> numbered = new ArrayList<>();
  private final Map<List<Object>, List<Integer>> numbersBySpelling = new HashMap<>();

  private int stepsLeft = MOST_STEPS;

  private Instantiations(Users users, FuncSymbol function) {
    this.users = users;
    this.parameters = function.typeParameters();
  }

  /**
   * One for each shape in each package: its first call there, or else the first mention of a type
   * that brings it.
   */
  static List<Instantiation> of(FuncSymbol function, Users users) {
    Instantiations search = new Instantiations(users, function);
    search.steps.add(new Step(function, function.file().owner(), Bindings.NONE));
    List<Instantiation> found = search.follow(false);
    search.steps.addAll(search.typeSteps);
    found.addAll(search.follow(true));
    List<Instantiation> firsts = new ArrayList<>();
    Set<List<Object>> compiled = new HashSet<>();
    for (Instantiation use : found) {
      if (compiled.add(List.of(use.file().owner(), use.shape()))) {
        firsts.add(use);
      }
    }
    return firsts;
  }

  private List<Instantiation> follow(boolean types) {
    List<Instantiation> found = new ArrayList<>();
    while (!steps.isEmpty()) {
      Step step = steps.remove();
      Named.Declaration receiver = receiverOf(step.generic());
      if (receiver != null) {
        (types ? steps : typeSteps).add(new Step(receiver, step.home(), step.bindings()));
      }
      for (Mention user : types && receiver != null ? List.<Mention>of() : usersOf(step)) {
        for (Usage.Use use : users.usageOf(user).of(step.generic())) {
          add(user, step.generic(), use, step.bindings(), found);
        }
      }
    }
    found.sort(BY_POSITION);
    return found;
  }

  private List<Mention> usersOf(Step step) {
    return step.generic() instanceof FuncSymbol function
        ? users.callersOf(function)
        : Users.ofType(((Named.Declaration) step.generic()).name(), step.home());
  }

  private void add(
      Mention user, Object used, Usage.Use use, Bindings inner, List<Instantiation> found) {
    Bindings bindings = inner.within(Bindings.of(parametersOf(used), use.arguments()));
    PackageScope home = user.file().owner();
    Object around = use.userType() != null ? use.userType() : home.functionAt(user.outline());
    if (around == null || parametersOf(around).isEmpty()) {
      if (home.program().importGraph().isSelected(home)) {
        int shape = numberOf(bindings.shapes(parameters), bindings);
        found.add(new Instantiation(bindings, user.file(), use.offset(), use.user(), shape));
      }
    } else if (stepsLeft-- > 0
        && bindings.steps().size() < DEEPEST
        && followed.add(List.of(around, numberOf(bindings.apply(parameters), bindings)))) {
      steps.add(new Step(around, home, bindings));
    }
  }

  /**
   * The same number for identical types. Those that generic functions declare look alike in every
   * instance, but for their pointers.
   */
  private int numberOf(List<Type> types, Bindings bindings) {
    List<Object> key = new ArrayList<>(List.of(TypeNames.of(new Type.Tuple(types), "")));
    for (TypeParam parameter : parameters) {
      key.add(bindings.pointersOf(parameter).certain());
    }
    for (Type type : types) {
      if (type instanceof Struct struct) {
        struct.fields().forEach(field -> key.add(field.name()));
      }
    }
    List<Integer> alike = numbersBySpelling.computeIfAbsent(key, unused -> new ArrayList<>());
    for (int number : alike) {
      if (areIdentical(numbered.get(number), types)) {
        return number;
      }
    }
    alike.add(numbered.size());
    numbered.add(types);
    return numbered.size() - 1;
  }

  /** Types that are not resolved count as the same, which is all that can be said of them. */
  private static boolean areIdentical(List<Type> first, List<Type> second) {
    for (int i = 0; i < first.size(); i++) {
      if (!Identity.identical(first.get(i), second.get(i))
          && Identity.doubt(first.get(i), second.get(i)) == null) {
        return false;
      }
    }
    return true;
  }

  private static List<TypeParam> parametersOf(Object generic) {
    return generic instanceof FuncSymbol function
        ? function.typeParameters()
        : ((Named.Declaration) generic).typeParameters();
  }

  /** The generic type that a method is instantiated with, unless it has type parameters too. */
  private static Named.@Nullable Declaration receiverOf(Object generic) {
    if (!(generic instanceof FuncSymbol method) || !method.ownTypeParameters().isEmpty()) {
      return null;
    }
    String name = method.outline().receiverType();
    return name != null
            && method.file().lookup(name) instanceof Symbol.TypeName type
            && type.type().get() instanceof Named named
        ? named.declaration()
        : null;
  }
}

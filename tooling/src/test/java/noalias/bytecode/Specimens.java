package noalias.bytecode;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** Every kind of lambda and getter, run on seeded values. It gives what each came to. */
public final class Specimens implements Function<Long, List<Object>> {
  record Point(int x, long y, String name) {
    @Override
    public String name() {
      return name + "!";
    }
  }

  static class Overridable {
    private final int size = 1;

    int size() {
      return size;
    }
  }

  interface Defaults {
    default Supplier<String> greeting(String whom) {
      return () -> getClass().getInterfaces().length + whom;
    }
  }

  private final List<Object> results = new ArrayList<>();

  @Override
  public List<Object> apply(Long seed) {
    Random random = new Random(seed);
    Point point = new Point(random.nextInt(), random.nextLong(), "p" + random.nextInt(100));
    captures(point.x(), point.y(), random.nextDouble());
    references(point);
    conversions(point, (char) ('a' + random.nextInt(26)));
    getters(point);
    return results;
  }

  private void captures(int small, long wide, double real) {
    LongUnaryOperator sum = other -> small + wide + other + (long) (real * 100) + results.size();
    Supplier<Supplier<Object>> nested = () -> () -> wide + ":" + small;
    results.add(sum.applyAsLong(wide));
    results.add(nested.get().get());
    results.add(new Defaults() {}.greeting("you").get());
  }

  private void references(Point point) {
    Function<Point, String> unbound = Point::name;
    Supplier<String> bound = point::name;
    Function<List<Object>, Integer> ofInterface = List::size;
    BiFunction<Integer, Integer, Integer> ofStatic = Math::floorMod;
    Function<String, StringBuilder> constructor = StringBuilder::new;
    IntFunction<int[]> array = int[]::new;
    Consumer<Object> dropsResult = results::add;
    Runnable dropsWideResult = point::y;
    dropsWideResult.run();
    dropsResult.accept(unbound.apply(point) + bound.get());
    results.add(ofInterface.apply(results));
    results.add(ofStatic.apply(point.x(), 7));
    results.add(constructor.apply(point.name()).reverse().toString());
    results.add(array.apply(3).length);
  }

  private void conversions(Point point, char letter) {
    LongSupplier widens = point::x;
    Function<Point, Object> boxes = Point::y;
    ToLongFunction<Integer> unboxesAndWidens = Long::reverse;
    ToIntFunction<Character> widensLetter = Math::abs;
    ToDoubleFunction<List<Integer>> unboxesErased = Specimens::first;
    Predicate<Object> plain = Objects::nonNull;
    results.add(widens.getAsLong());
    results.add(boxes.apply(point));
    results.add(unboxesAndWidens.applyAsLong(point.x()));
    results.add(widensLetter.applyAsInt(letter));
    results.add(unboxesErased.applyAsDouble(List.of(point.x())));
    results.add(plain.test(null));
    results.add(attempt(() -> unboxesAndWidens.applyAsLong(null)));
  }

  private void getters(Point point) {
    Overridable overridden =
        new Overridable() {
          @Override
          int size() {
            LongSupplier inherited = super::size;
            return (int) inherited.getAsLong() + 1;
          }
        };
    results.add(overridden.size());
    results.add(point.name() + point);
    results.add(attempt(() -> first(new ArrayList<Point>(Collections.singleton(null))).x()));
  }

  private static <T> T first(List<T> list) {
    return list.get(0);
  }

  private static Object attempt(Callable<Object> action) {
    try {
      return action.call();
    } catch (Exception e) {
      return e.getClass();
    }
  }
}

package noalias.parse;

import java.util.Arrays;

/** A growing list of unboxed ints. */
final class IntList {
  private static final int[] NONE = {};

  private int[] items = NONE;
  private int size;

  int size() {
    return size;
  }

  int get(int index) {
    return items[index];
  }

  void set(int index, int item) {
    items[index] = item;
  }

  void add(int item) {
    if (size == items.length) {
      grow();
    }
    items[size++] = item;
  }

  void add(int first, int second, int third) {
    if (size + 3 > items.length) {
      grow();
    }
    items[size++] = first;
    items[size++] = second;
    items[size++] = third;
  }

  void clear() {
    size = 0;
  }

  private void grow() {
    items = Arrays.copyOf(items, Math.max(16, size * 2));
  }
}

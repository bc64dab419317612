package noalias.parse;

import java.util.Arrays;

/** A growing list of unboxed ints. */
final class IntList {
  private int[] items = new int[16];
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

  private void grow() {
    items = Arrays.copyOf(items, size * 2);
  }
}

package noalias.syntax;

import java.util.List;

/** Searches among nodes that are in source order. */
public final class Spans {
  private Spans() {}

  public static boolean contains(Node node, int offset) {
    return node.start() <= offset && offset < node.end();
  }

  /** The index of the node that holds the offset, or -1. */
  public static int indexAt(List<? extends Node> nodes, int offset) {
    int index = countBefore(nodes, offset + 1) - 1;
    return index >= 0 && contains(nodes.get(index), offset) ? index : -1;
  }

  /** How many of the nodes start before the offset. */
  public static int countBefore(List<? extends Node> nodes, int offset) {
    int low = 0;
    int high = nodes.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (nodes.get(middle).start() < offset) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** Those that start in a span. */
  public static <T extends Node> List<T> between(List<T> nodes, int start, int end) {
    return nodes.subList(countBefore(nodes, start), countBefore(nodes, Math.max(start, end)));
  }
}

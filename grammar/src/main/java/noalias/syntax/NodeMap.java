package noalias.syntax;

import org.jspecify.annotations.Nullable;

/**
 * A map by the identity of nodes, for filling with most of a tree. It hashes a node's span, since
 * the first identity hash of an object is a call into the JVM.
 */
public final class NodeMap<V> {
  /** Somewhat fewer than code has on average, so that most maps never grow. */
  private static final int BYTES_PER_NODE = 8;

  private static final int MOST_FIRST_SLOTS = 1 << 15;

  /** A node and then its value. At most half of the pairs are in use. */
  private @Nullable Object[] slots;

  private int size;

  /** Starts with room for the nodes below {@code root}. */
  public NodeMap(Node root) {
    this(root, 1);
  }

  /** Starts with room for one in so many of them. */
  public NodeMap(Node root, int oneIn) {
    int nodes = (root.end() - root.start()) / BYTES_PER_NODE / oneIn + 2;
    slots = new Object[Math.min(Integer.highestOneBit(nodes) * 8, MOST_FIRST_SLOTS)];
  }

  @SuppressWarnings("unchecked")
  public @Nullable V get(Node node) {
    return (V) slots[slotOf(node) + 1];
  }

  public V getOrDefault(Node node, V absent) {
    V value = get(node);
    return value != null ? value : absent;
  }

  public void put(Node node, V value) {
    int slot = slotOf(node);
    size += slots[slot] == null ? 1 : 0;
    slots[slot] = node;
    slots[slot + 1] = value;
    if (size * 4 > slots.length) {
      grow();
    }
  }

  /** Where the node is, or else where it belongs. */
  @SuppressWarnings("ReferenceEquality")
  private int slotOf(Node node) {
    @Nullable Object[] table = slots;
    int mask = table.length - 2;
    long hash = ((long) node.start() << Integer.SIZE | node.end()) * 0x9E3779B97F4A7C15L;
    int slot = (int) (hash >>> Integer.SIZE) & mask;
    while (table[slot] != null && table[slot] != node) {
      slot = (slot + 2) & mask;
    }
    return slot;
  }

  private void grow() {
    @Nullable Object[] old = slots;
    slots = new Object[old.length * 2];
    for (int i = 0; i < old.length; i += 2) {
      if (old[i] instanceof Node node) {
        int slot = slotOf(node);
        slots[slot] = node;
        slots[slot + 1] = old[i + 1];
      }
    }
  }
}

package noalias.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class NodeMapTest {
  /** Many of the nodes are equal, and none is the same. */
  @Test
  void agreesWithAnIdentityHashMap() {
    Random random = new Random(1);
    List<Node> nodes = new ArrayList<>();
    for (int i = 0; i < 3000; i++) {
      int start = random.nextInt(400);
      nodes.add(new Expr.Name(start, start + 1 + random.nextInt(2), "x"));
    }
    NodeMap<Integer> map = new NodeMap<>(nodes.get(0));
    IdentityHashMap<Node, Integer> expected = new IdentityHashMap<>();
    for (int i = 0; i < nodes.size(); i++) {
      Node node = nodes.get(random.nextInt(nodes.size()));
      map.put(node, i);
      expected.put(node, i);
    }
    nodes.forEach(node -> assertEquals(expected.get(node), map.get(node)));
  }
}

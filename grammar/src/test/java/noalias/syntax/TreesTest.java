package noalias.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import noalias.parse.GoParser;
import noalias.source.SourceText;
import org.junit.jupiter.api.Test;

class TreesTest {
  @Test
  void falsePrunes() {
    byte[] source = "package p; var a = b(func() { c() }, d)".getBytes(UTF_8);
    List<String> names = new ArrayList<>();
    Trees.walk(
        GoParser.parse(new SourceText(Path.of("a.go"), source)).declarations().get(0),
        node -> {
          if (node instanceof Expr.Name name) {
            names.add(name.name());
          }
          return !(node instanceof Expr.FuncLit);
        });
    assertEquals(List.of("a", "b", "d"), names);
  }

  @Test
  void childrenAreTheNodesOfEachRecord() throws Exception {
    try (InputStream in = GoParser.class.getResourceAsStream("everything.go")) {
      SourceFile file = GoParser.parse(new SourceText(Path.of("a.go"), in.readAllBytes()));
      List<Node> nodes = new ArrayList<>();
      file.declarations().forEach(declaration -> Trees.walk(declaration.parse(), nodes::add));
      for (Node node : nodes) {
        List<Node> children = new ArrayList<>();
        Trees.forEachChild(node, children::add);
        assertEquals(parts(node), children);
      }
    }
  }

  private static List<Object> parts(Node node) throws ReflectiveOperationException {
    List<Object> parts = new ArrayList<>();
    for (var component : node.getClass().getRecordComponents()) {
      Object part = component.getAccessor().invoke(node);
      if (part instanceof List<?> list) {
        parts.addAll(list);
      } else if (part instanceof Node) {
        parts.add(part);
      }
    }
    if (node instanceof Decl.Func function) {
      parts.add(function.body());
    }
    return parts;
  }
}

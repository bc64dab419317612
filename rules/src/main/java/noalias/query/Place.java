package noalias.query;

import java.util.List;
import noalias.source.SourceText;
import noalias.syntax.Node;

/** A node of some declaration, which need not be the one that is checked. */
public record Place(DeclarationIndex code, Node node) {
  /** Equal for the same node, without the cost of comparing whole trees. */
  public List<Object> key() {
    return List.of(code, node.start(), node.end(), node.getClass());
  }

  /** {@code line 12}, or {@code parse.go:12} for the reader of another file. */
  public String position(SourceText reader) {
    SourceText text = code.text();
    return (text.path().equals(reader.path()) ? "line " : text.path().getFileName() + ":")
        + text.line(node.start());
  }
}

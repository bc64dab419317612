package noalias.query;

import java.nio.file.Path;
import java.util.List;
import noalias.source.SourceText;
import noalias.syntax.Node;

/** A node of some declaration, which need not be the one that is checked. */
public record Place(DeclarationIndex code, Node node) {
  /** Equal for the same node, without the cost of comparing whole trees. */
  public List<Object> key() {
    return List.of(code, node.start(), node.end(), node.getClass());
  }

  /**
   * {@code line 12}; or {@code parse.go:12} for the reader of another file, and {@code
   * syntax/parse.go:12} for the reader of another package.
   */
  public String position(SourceText reader) {
    Path path = code.text().path();
    if (path.equals(reader.path())) {
      return "line " + code.text().line(node.start());
    }
    Path folder = path.getParent();
    boolean isNear = folder == null || folder.equals(reader.path().getParent());
    return (isNear ? "" : path.getName(Math.max(0, path.getNameCount() - 2)) + "/")
        + code.text().cite(node.start());
  }
}

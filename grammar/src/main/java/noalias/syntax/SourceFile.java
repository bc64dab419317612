package noalias.syntax;

import java.util.List;
import noalias.source.SourceText;
import org.jspecify.annotations.Nullable;

/**
 * The outline of a Go file.
 *
 * @param packageName empty if the package clause is broken
 * @param error the first syntax error met; the outline then holds what could be made out
 */
public record SourceFile(
    SourceText text,
    String packageName,
    List<Import> imports,
    List<TopLevel> declarations,
    @Nullable SyntaxException error) {
  /** The same outline, once an error has shown inside one of its declarations. */
  public SourceFile withError(SyntaxException found) {
    return new SourceFile(text, packageName, imports, declarations, found);
  }
}

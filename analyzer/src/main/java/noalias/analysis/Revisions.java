package noalias.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import noalias.escape.CalleeGraphs;
import noalias.parse.GoParser;
import noalias.resolve.FileScope;
import noalias.site.Copies;
import noalias.site.DeclarationSites;
import noalias.source.SourceText;
import noalias.syntax.Decl;
import noalias.syntax.Import;
import noalias.syntax.SourceFile;
import noalias.syntax.SyntaxException;
import noalias.syntax.TopLevel;
import org.jspecify.annotations.Nullable;

/**
 * Analyses one declaration as if it had another text. The new one stands in a file of its own and
 * sees the package as it is, so the work does not grow with the file or the package.
 */
final class Revisions implements DeclarationSites.Revision {
  private final FileScope file;
  private final List<String> directives;
  private final CalleeGraphs graphs;

  Revisions(FileScope file, List<String> directives, CalleeGraphs graphs) {
    this.file = file;
    this.directives = directives;
    this.graphs = graphs;
  }

  @Override
  public @Nullable DeclarationSites of(String declaration, Collection<String> newImports) {
    StringBuilder whole = new StringBuilder("package p\n");
    for (String directive : directives) {
      whole.append("//").append(directive).append('\n');
    }
    byte[] bytes = whole.append(declaration).append('\n').toString().getBytes(UTF_8);
    SourceFile parsed = GoParser.outline(new SourceText(file.text().path(), bytes));
    if (parsed.error() != null || parsed.declarations().size() != 1) {
      return null;
    }
    List<Import> imports = new ArrayList<>(file.source().imports());
    for (String path : newImports) {
      imports.add(new Import(0, 0, null, path));
    }
    FileScope scope =
        file.beside(
            new SourceFile(
                parsed.text(), file.source().packageName(), imports, parsed.declarations(), null));
    TopLevel outline = parsed.declarations().get(0);
    try {
      Compilation compilation =
          new Compilation(scope, graphs, Copies.NONE, Compilation.Timing.AT_ONCE);
      return outline.kind() == Decl.Kind.FUNC
          ? compilation.revised(scope.unlisted(outline))
          : compilation.variables((Decl.Group) outline.parse());
    } catch (SyntaxException broken) {
      return null;
    }
  }
}

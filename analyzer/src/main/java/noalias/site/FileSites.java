package noalias.site;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Function;
import noalias.source.SourceText;
import noalias.syntax.SourceFile;

/**
 * The analysis of one file.
 *
 * @param declarations those that the screen passed, in source order unless another was asked for
 * @param failures what could not be checked: a syntax error, a limit, a crash in one function
 * @param reanalysis analyses the file as if it had another text; the disk is not touched
 */
public record FileSites(
    SourceFile source,
    List<DeclarationSites> declarations,
    List<Failure> failures,
    Function<SourceText, FileSites> reanalysis) {
  /** In source order. */
  public List<Site> sites() {
    List<Site> sites = new ArrayList<>();
    for (DeclarationSites declaration : declarations) {
      sites.addAll(declaration.sites());
    }
    return sites;
  }

  /** The copies of each append, by the site's identity. This compiles all their callers. */
  public IdentityHashMap<Site, List<Copy>> copies() {
    IdentityHashMap<Site, List<Copy>> copies = new IdentityHashMap<>();
    for (DeclarationSites declaration : declarations) {
      for (Site site : declaration.sites()) {
        if (site instanceof AppendSite append) {
          copies.put(site, declaration.copies().of(append.call()));
        }
      }
    }
    return copies;
  }

  /** Something in the file that could not be checked. */
  public record Failure(int offset, String message) {}
}

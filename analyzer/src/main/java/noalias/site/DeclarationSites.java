package noalias.site;

import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import noalias.site.facts.Facts;
import noalias.site.storage.Storage;
import noalias.syntax.Decl;
import org.jspecify.annotations.Nullable;

/**
 * The sites of one top-level declaration, in source order.
 *
 * @param name a function as {@link Site#function} has it; empty for variables
 * @param facts may resolve the declaration anew on each call, so ask only when needed, and once
 */
public record DeclarationSites(
    Decl declaration,
    String name,
    List<Site> sites,
    Supplier<Facts> facts,
    Storage storage,
    Copies copies,
    Revision revision) {
  /** Analyses the declaration with another text, alone: its callers keep seeing the old one. */
  public interface Revision {
    /** Null if the text does not parse. The result's offsets are in a text of its own. */
    @Nullable DeclarationSites of(String declaration, Collection<String> newImports);
  }
}

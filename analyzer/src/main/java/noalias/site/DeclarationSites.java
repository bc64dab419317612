package noalias.site;

import java.util.List;
import java.util.function.Supplier;
import noalias.syntax.Decl;

/**
 * The sites of one top-level declaration, in source order.
 *
 * @param semantics resolves the declaration anew on each call, so ask only when needed, and once
 */
public record DeclarationSites(Decl declaration, List<Site> sites, Supplier<Semantics> semantics) {}

/** The language server: a second front end to the checking library, on Eclipse LSP4J. */
@NullMarked
package noalias.lsp;

import org.jspecify.annotations.NullMarked;

/** The immutable syntax tree of a Go file. */
@NullMarked
package noalias.syntax;

import org.jspecify.annotations.NullMarked;

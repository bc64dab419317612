/** From bytes to the syntax tree, through {@link noalias.parse.GoParser} alone. */
@NullMarked
package noalias.parse;

import org.jspecify.annotations.NullMarked;

/** The bytes of a file, with its lines and columns. */
@NullMarked
package noalias.source;

import org.jspecify.annotations.NullMarked;

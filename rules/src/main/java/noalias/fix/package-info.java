/** Applies fixes to a text until none is left. */
@NullMarked
package noalias.fix;

import org.jspecify.annotations.NullMarked;

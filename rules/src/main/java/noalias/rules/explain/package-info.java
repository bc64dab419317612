/** Tells the whole explanation of one site. */
@NullMarked
package noalias.rules.explain;

import org.jspecify.annotations.NullMarked;

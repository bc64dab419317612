/** Tells the whole story of one site. */
@NullMarked
package noalias.explain;

import org.jspecify.annotations.NullMarked;

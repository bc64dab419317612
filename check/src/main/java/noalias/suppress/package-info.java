/** The comments that switch findings off. */
@NullMarked
package noalias.suppress;

import org.jspecify.annotations.NullMarked;

/** The comments that switch findings off. */
@NullMarked
package noalias.check.suppress;

import org.jspecify.annotations.NullMarked;

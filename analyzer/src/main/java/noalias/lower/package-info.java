/** Types a body and builds its IR, with the rewrites of the compiler's front end. */
@NullMarked
package noalias.lower;

import org.jspecify.annotations.NullMarked;

/** Rewrites that give a slice its final capacity before it grows. */
@NullMarked
package noalias.fix.preallocate;

import org.jspecify.annotations.NullMarked;

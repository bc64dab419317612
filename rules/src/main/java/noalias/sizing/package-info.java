/** Rewrites that give a slice its final capacity before it grows. */
@NullMarked
package noalias.sizing;

import org.jspecify.annotations.NullMarked;

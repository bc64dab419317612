/** Escape analysis: which results, arrays and closures reach the heap. */
@NullMarked
package noalias.escape;

import org.jspecify.annotations.NullMarked;

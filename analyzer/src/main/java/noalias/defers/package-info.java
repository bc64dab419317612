/** Decides whether each defer is open-coded, on the stack or on the heap. */
@NullMarked
package noalias.defers;

import org.jspecify.annotations.NullMarked;

/** Where the arrays of a declaration's slices live: on the heap, or on the stack. */
@NullMarked
package noalias.storage;

import org.jspecify.annotations.NullMarked;

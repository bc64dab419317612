/** Where the arrays of a declaration's slices live: on the heap, or on the stack. */
@NullMarked
package noalias.site.storage;

import org.jspecify.annotations.NullMarked;

/** Small rewrites that each remove one kind of blocker, and the search that combines them. */
@NullMarked
package noalias.freeing;

import org.jspecify.annotations.NullMarked;

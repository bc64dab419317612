/** Small rewrites that each remove one kind of blocker, and the search that combines them. */
@NullMarked
package noalias.fix.unblock;

import org.jspecify.annotations.NullMarked;

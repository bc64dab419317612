/** Asks git which lines are new, and writes patches as git does. */
@NullMarked
package noalias.git;

import org.jspecify.annotations.NullMarked;

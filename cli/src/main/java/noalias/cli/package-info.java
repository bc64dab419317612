/** The entry point, and the commands that need no compiler. */
@NullMarked
package noalias.cli;

import org.jspecify.annotations.NullMarked;

/** The entry point, the reading of flags, and most of the commands. */
@NullMarked
package noalias.cli;

import org.jspecify.annotations.NullMarked;

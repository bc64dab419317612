/** Runs the passes over the declarations of a file. */
@NullMarked
package noalias.analysis;

import org.jspecify.annotations.NullMarked;

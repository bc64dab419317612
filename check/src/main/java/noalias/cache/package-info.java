/** Keeps the results of a run, and gives a later run those that still hold. */
@NullMarked
package noalias.cache;

import org.jspecify.annotations.NullMarked;

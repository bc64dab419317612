/** Sizes that the code knows, for what a library allocates: readers, builders and strings. */
@NullMarked
package noalias.rules.knownsize;

import org.jspecify.annotations.NullMarked;

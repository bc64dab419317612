/** Edits and fixes, as data. */
@NullMarked
package noalias.patch;

import org.jspecify.annotations.NullMarked;

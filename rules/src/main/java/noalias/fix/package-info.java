/** Edits and fixes, as data. */
@NullMarked
package noalias.fix;

import org.jspecify.annotations.NullMarked;

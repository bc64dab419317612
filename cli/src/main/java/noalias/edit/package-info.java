/** Writes fixed source to the disk. */
@NullMarked
package noalias.edit;

import org.jspecify.annotations.NullMarked;

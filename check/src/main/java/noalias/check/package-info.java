/** From a snapshot to the findings and fixes that the user asked for. */
@NullMarked
package noalias.check;

import org.jspecify.annotations.NullMarked;

/** Constant capacities and hints of which the code may use little. */
@NullMarked
package noalias.rules.oversized;

import org.jspecify.annotations.NullMarked;

/** Questions about the code around a site: who owns a slice, what can change, what can repeat. */
@NullMarked
package noalias.query;

import org.jspecify.annotations.NullMarked;

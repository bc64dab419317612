/** Questions about the code around a site: who owns a slice, what can change, what can repeat. */
@NullMarked
package noalias.inspect;

import org.jspecify.annotations.NullMarked;

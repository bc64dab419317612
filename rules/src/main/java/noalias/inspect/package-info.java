/** Questions about the code around a site: who owns a slice, how long it gets, what can repeat. */
@NullMarked
package noalias.inspect;

import org.jspecify.annotations.NullMarked;

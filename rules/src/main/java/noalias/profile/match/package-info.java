/** Finds a heap profile's samples in the source: at which append, and in whose slice. */
@NullMarked
package noalias.profile.match;

import org.jspecify.annotations.NullMarked;

/** Reads pprof heap profiles, and holds what they show of an append. It knows no source. */
@NullMarked
package noalias.profile.pprof;

import org.jspecify.annotations.NullMarked;

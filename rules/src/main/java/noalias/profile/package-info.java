/**
 * Reads pprof heap profiles, and works out from their sizes how slices grew. It knows no source.
 */
@NullMarked
package noalias.profile;

import org.jspecify.annotations.NullMarked;

/** From a profile's array sizes to how slices grew, and to the cheapest sizing. */
@NullMarked
package noalias.profile.growth;

import org.jspecify.annotations.NullMarked;

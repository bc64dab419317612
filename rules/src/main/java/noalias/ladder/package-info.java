/**
 * From the array sizes in a profile to how slices grew, and to the sizing that would cost least.
 */
@NullMarked
package noalias.ladder;

import org.jspecify.annotations.NullMarked;

/**
 * What to do about a slice that a profile shows outgrowing its arrays, and the edit that does it.
 */
@NullMarked
package noalias.remedy;

import org.jspecify.annotations.NullMarked;

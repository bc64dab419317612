/** What to do about a slice that a profile shows outgrowing its arrays. */
@NullMarked
package noalias.remedy;

import org.jspecify.annotations.NullMarked;

/** What to do about a slice that a profile shows outgrowing its arrays. */
@NullMarked
package noalias.rules.hotappend;

import org.jspecify.annotations.NullMarked;

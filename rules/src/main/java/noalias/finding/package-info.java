/** What a rule is, and what it reports. */
@NullMarked
package noalias.finding;

import org.jspecify.annotations.NullMarked;

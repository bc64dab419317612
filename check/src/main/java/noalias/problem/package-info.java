/** What went wrong, as data that a front end puts into words of its own. */
@NullMarked
package noalias.problem;

import org.jspecify.annotations.NullMarked;

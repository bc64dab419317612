/** Which directories a package pattern covers. */
@NullMarked
package noalias.load.pattern;

import org.jspecify.annotations.NullMarked;

/** The compiler's alias pass, and the verdict and causes that follow for each append. */
@NullMarked
package noalias.alias;

import org.jspecify.annotations.NullMarked;

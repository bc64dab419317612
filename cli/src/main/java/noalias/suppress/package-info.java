@NullMarked
package noalias.suppress;

import org.jspecify.annotations.NullMarked;

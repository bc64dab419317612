@NullMarked
package noalias.escape;

import org.jspecify.annotations.NullMarked;

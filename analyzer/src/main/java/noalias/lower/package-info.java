@NullMarked
package noalias.lower;

import org.jspecify.annotations.NullMarked;

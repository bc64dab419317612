@NullMarked
package noalias.census;

import org.jspecify.annotations.NullMarked;

@NullMarked
package noalias.defers;

import org.jspecify.annotations.NullMarked;

@NullMarked
package noalias.resolve;

import org.jspecify.annotations.NullMarked;

@NullMarked
package noalias.git;

import org.jspecify.annotations.NullMarked;

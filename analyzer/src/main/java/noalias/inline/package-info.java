@NullMarked
package noalias.inline;

import org.jspecify.annotations.NullMarked;

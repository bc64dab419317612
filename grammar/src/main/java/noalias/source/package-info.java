@NullMarked
package noalias.source;

import org.jspecify.annotations.NullMarked;

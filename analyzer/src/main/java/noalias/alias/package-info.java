@NullMarked
package noalias.alias;

import org.jspecify.annotations.NullMarked;

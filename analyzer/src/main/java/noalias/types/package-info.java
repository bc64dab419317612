@NullMarked
package noalias.types;

import org.jspecify.annotations.NullMarked;

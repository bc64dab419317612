@NullMarked
package noalias.syntax;

import org.jspecify.annotations.NullMarked;

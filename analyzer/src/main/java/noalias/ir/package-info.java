/** The compiler's intermediate representation, under its own names. */
@NullMarked
package noalias.ir;

import org.jspecify.annotations.NullMarked;

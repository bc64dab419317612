/** Scopes and declarations, each resolved when it is first named. */
@NullMarked
package noalias.resolve;

import org.jspecify.annotations.NullMarked;

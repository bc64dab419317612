/** Proves that a fixed declaration allocates no more than it did, wherever it is compiled. */
@NullMarked
package noalias.fix.proof;

import org.jspecify.annotations.NullMarked;

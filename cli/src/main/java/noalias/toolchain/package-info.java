/** Runs the go command, for {@code noalias verify} and {@code noalias doctor}. */
@NullMarked
package noalias.toolchain;

import org.jspecify.annotations.NullMarked;

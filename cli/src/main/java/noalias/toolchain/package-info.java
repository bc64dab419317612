/** The only code that runs the go command: {@code noalias verify} and {@code noalias doctor}. */
@NullMarked
package noalias.toolchain;

import org.jspecify.annotations.NullMarked;

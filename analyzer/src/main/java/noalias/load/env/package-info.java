/** The go command's environment: its settings, flags, platform and toolchain. */
@NullMarked
package noalias.load.env;

import org.jspecify.annotations.NullMarked;

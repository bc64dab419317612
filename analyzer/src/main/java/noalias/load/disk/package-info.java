/** Reads files and splits their text, with the checks that an arbitrary tree calls for. */
@NullMarked
package noalias.load.disk;

import org.jspecify.annotations.NullMarked;

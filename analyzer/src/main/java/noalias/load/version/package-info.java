/** Reads and orders the versions of Go and of modules. */
@NullMarked
package noalias.load.version;

import org.jspecify.annotations.NullMarked;

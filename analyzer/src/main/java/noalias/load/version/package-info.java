/** Reads and orders the versions of Go and of modules, and knows how Go's releases differ. */
@NullMarked
package noalias.load.version;

import org.jspecify.annotations.NullMarked;

/** Reads go.mod and go.work, and finds the modules of a build on this machine. */
@NullMarked
package noalias.load.module;

import org.jspecify.annotations.NullMarked;

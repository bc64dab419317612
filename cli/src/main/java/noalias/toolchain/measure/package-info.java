/** Runs a project's benchmarks and tests, to profile it and to find out which fixes pay. */
@NullMarked
package noalias.toolchain.measure;

import org.jspecify.annotations.NullMarked;

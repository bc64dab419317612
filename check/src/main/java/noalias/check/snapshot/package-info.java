/** The files of one run as they were read, each with its build and its configuration. */
@NullMarked
package noalias.check.snapshot;

import org.jspecify.annotations.NullMarked;

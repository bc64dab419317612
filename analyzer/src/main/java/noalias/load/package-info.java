/** Finds packages and their files as the go command does, without running it. */
@NullMarked
package noalias.load;

import org.jspecify.annotations.NullMarked;

/** One run of the command line over the checking library: its inputs, passes and last words. */
@NullMarked
package noalias.run;

import org.jspecify.annotations.NullMarked;

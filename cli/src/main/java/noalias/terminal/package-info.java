/** Text for people: colour, width, wrapping and marked source. */
@NullMarked
package noalias.terminal;

import org.jspecify.annotations.NullMarked;

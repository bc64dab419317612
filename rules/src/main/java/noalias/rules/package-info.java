/** Turns verdicts into findings. Each rule has one file, with its text. */
@NullMarked
package noalias.rules;

import org.jspecify.annotations.NullMarked;

@NullMarked
package noalias.terminal;

import org.jspecify.annotations.NullMarked;

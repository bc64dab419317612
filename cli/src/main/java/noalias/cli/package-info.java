@NullMarked
package noalias.cli;

import org.jspecify.annotations.NullMarked;

@NullMarked
package noalias.command;

import org.jspecify.annotations.NullMarked;

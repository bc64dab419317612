/** What every command has: its flags, its streams and its exit status. */
@NullMarked
package noalias.command;

import org.jspecify.annotations.NullMarked;

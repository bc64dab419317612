/** Mirrors the compiler's stack buffers: its slice pass, and how it lowers append and make. */
@NullMarked
package noalias.stackbuffer;

import org.jspecify.annotations.NullMarked;

/** Go's types and constants: identity, layout, member lookup and inference. */
@NullMarked
package noalias.types;

import org.jspecify.annotations.NullMarked;

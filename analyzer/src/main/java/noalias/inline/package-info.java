/** The compiler's inliner: costs, devirtualization, and copying callees into their callers. */
@NullMarked
package noalias.inline;

import org.jspecify.annotations.NullMarked;

/** Keeping a slice, map or buffer for its next use, and the proof that nothing else holds it. */
@NullMarked
package noalias.rules.reuse;

import org.jspecify.annotations.NullMarked;

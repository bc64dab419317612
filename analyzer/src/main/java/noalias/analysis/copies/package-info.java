/** The inlined copies and generic shapes that the selected packages compile, found on demand. */
@NullMarked
package noalias.analysis.copies;

import org.jspecify.annotations.NullMarked;

/** Proposes fixes, and proves each by analysing the text that it gives. */
@NullMarked
package noalias.rewrite;

import org.jspecify.annotations.NullMarked;

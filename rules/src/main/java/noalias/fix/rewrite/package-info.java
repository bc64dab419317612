/** Edits one declaration as gofmt would lay it out, and proves the result. */
@NullMarked
package noalias.fix.rewrite;

import org.jspecify.annotations.NullMarked;

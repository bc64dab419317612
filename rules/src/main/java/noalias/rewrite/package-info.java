/** Edits one declaration as gofmt would lay it out, and proves the result. */
@NullMarked
package noalias.rewrite;

import org.jspecify.annotations.NullMarked;

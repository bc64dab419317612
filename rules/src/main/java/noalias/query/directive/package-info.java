/** The comments that speak to a linter, and the lines that each covers. */
@NullMarked
package noalias.query.directive;

import org.jspecify.annotations.NullMarked;

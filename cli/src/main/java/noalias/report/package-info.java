/** Findings, sites and stories in each output format. */
@NullMarked
package noalias.report;

import org.jspecify.annotations.NullMarked;

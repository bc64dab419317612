/** Findings, sites and explanations in each output format. */
@NullMarked
package noalias.report;

import org.jspecify.annotations.NullMarked;

/** The report as one HTML page that loads nothing. */
@NullMarked
package noalias.report.html;

import org.jspecify.annotations.NullMarked;

/** The census: appends and defers by package and by cause, in counts and in bytes. */
@NullMarked
package noalias.report.census;

import org.jspecify.annotations.NullMarked;

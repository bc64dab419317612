/** The length that a slice reaches, where that can be told before it grows. */
@NullMarked
package noalias.query.length;

import org.jspecify.annotations.NullMarked;

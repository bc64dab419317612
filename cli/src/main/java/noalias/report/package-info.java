@NullMarked
package noalias.report;

import org.jspecify.annotations.NullMarked;

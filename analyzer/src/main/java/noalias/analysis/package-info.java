@NullMarked
package noalias.analysis;

import org.jspecify.annotations.NullMarked;

@NullMarked
package noalias.check;

import org.jspecify.annotations.NullMarked;

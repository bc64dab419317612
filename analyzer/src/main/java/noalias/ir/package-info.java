@NullMarked
package noalias.ir;

import org.jspecify.annotations.NullMarked;

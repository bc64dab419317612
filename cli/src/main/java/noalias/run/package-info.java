@NullMarked
package noalias.run;

import org.jspecify.annotations.NullMarked;

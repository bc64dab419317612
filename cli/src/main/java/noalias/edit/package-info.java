@NullMarked
package noalias.edit;

import org.jspecify.annotations.NullMarked;

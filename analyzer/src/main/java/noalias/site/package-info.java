@NullMarked
package noalias.site;

import org.jspecify.annotations.NullMarked;

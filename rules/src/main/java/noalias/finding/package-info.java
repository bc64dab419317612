@NullMarked
package noalias.finding;

import org.jspecify.annotations.NullMarked;

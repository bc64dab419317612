@NullMarked
package noalias.config;

import org.jspecify.annotations.NullMarked;

/** What {@code .noalias.toml} and the flags that stand for its keys ask for. */
@NullMarked
package noalias.config;

import org.jspecify.annotations.NullMarked;

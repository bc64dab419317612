/** What heap profiles show of each append of the checked code, and of each slice that they grow. */
@NullMarked
package noalias.hot;

import org.jspecify.annotations.NullMarked;

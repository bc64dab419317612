/** Whether what a deferred call releases is still needed after its iteration. */
@NullMarked
package noalias.query.lifetime;

import org.jspecify.annotations.NullMarked;

/** What holds a slice, what it is given, and who can see its array, its nil or its capacity. */
@NullMarked
package noalias.query.flow;

import org.jspecify.annotations.NullMarked;

package noalias.join;

import noalias.ladder.Ladder;
import org.jspecify.annotations.Nullable;

/**
 * What the samples of one call stack are the arrays of.
 *
 * @param site the checked code's append, or its call of the library that appends
 * @param depth the site's position on the stack; 0 for an append of the checked code
 */
public record Growing(
    CallPlace site,
    int depth,
    @Nullable Container container,
    Trail trail,
    Ladder.Appends appends) {}

package noalias.patch;

import java.util.List;

/**
 * Edits to one file, sorted and disjoint, to apply together or not at all.
 *
 * @param safe whether it keeps the program's behaviour
 */
public record Fix(String title, boolean safe, List<Edit> edits) {}

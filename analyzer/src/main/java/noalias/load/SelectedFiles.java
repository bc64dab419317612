package noalias.load;

import java.util.List;

/**
 * What some patterns name.
 *
 * @param files sorted by path
 * @param errors each names a pattern or a file that could not be loaded, and the cause
 */
public record SelectedFiles(List<GoFile> files, List<String> errors) {}

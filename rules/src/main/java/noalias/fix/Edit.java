package noalias.fix;

/** Replaces a span of bytes. The replacement already has the file's line ends. */
public record Edit(int start, int end, String replacement) {}

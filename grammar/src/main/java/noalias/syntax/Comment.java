package noalias.syntax;

/** A comment, with its {@code //} or its delimiters, and without a line end. */
public record Comment(int start, int end) implements Node {}

package noalias.check;

import noalias.source.SourceText;

/** A file's text with all its wanted fixes applied. */
public record FixedFile(SourceText original, SourceText fixed, int fixes) {}

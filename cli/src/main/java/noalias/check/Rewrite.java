package noalias.check;

import noalias.source.SourceText;

/** A file's text with all its wanted fixes applied. */
record Rewrite(SourceText original, SourceText fixed, int fixes) {}

package noalias.site;

import noalias.source.SourceText;

/** Tells which functions are worth their verdicts, which cost far more than their types. */
public interface Screen {
  /** The sketch is a function with each of its appends as a miss without causes, and no defers. */
  boolean needsVerdicts(SourceText text, DeclarationSites sketch);
}

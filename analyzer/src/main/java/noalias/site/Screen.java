package noalias.site;

import java.util.function.Predicate;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.SourceFile;
import noalias.syntax.TopLevel;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** Chooses the declarations that get their verdicts, which cost far more than their types. */
public interface Screen {
  /** Passes those that may hold an append or a defer. */
  Screen SITES = file -> candidate -> candidate.outline().mayHoldSites();

  /** Passes every function, and every declaration of variables. */
  Screen ALL = file -> candidate -> true;

  /** A function or a declaration of variables. Each method costs more than the one before. */
  interface Candidate {
    TopLevel outline();

    /** Parses it. */
    Decl tree();

    /** What a type in it denotes; null if telling that would take typing it all. */
    @Nullable Type denotedBy(Expr type);

    /**
     * Reads the outline of its package. A function's sites are then the calls of the name {@code
     * append}, each with an unknown verdict.
     */
    DeclarationSites beforeVerdicts();
  }

  /**
   * Whether a declaration's passes wait until one of its sites is asked for their outcome. If they
   * fail then, that joins the file's failures late.
   */
  default boolean isOnDemand() {
    return false;
  }

  /** The test for the declarations of one file. */
  Predicate<Candidate> forFile(SourceFile file);
}

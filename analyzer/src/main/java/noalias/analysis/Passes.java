package noalias.analysis;

import noalias.inline.Callees;
import noalias.inline.Inliner;
import noalias.ir.Func;
import noalias.lower.DeadLocals;
import noalias.lower.LoopVariables;

/** The passes between the front end and escape analysis, in the compiler's order. */
final class Passes {
  private Passes() {}

  static Func withInlining(Func declaration, Callees callees) {
    Inliner.run(declaration, callees);
    return withoutInlining(declaration);
  }

  static Func withoutInlining(Func declaration) {
    declaration.withClosures().forEach(LoopVariables::rewrite);
    DeadLocals.remove(declaration);
    return declaration;
  }
}

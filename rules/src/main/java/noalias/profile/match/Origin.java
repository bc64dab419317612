package noalias.profile.match;

import java.util.ArrayList;
import java.util.List;
import noalias.profile.pprof.Sample;
import noalias.query.DeclarationIndex;
import noalias.query.Parameters;
import noalias.query.flow.SliceHolder;
import noalias.site.facts.Local;
import noalias.syntax.Expr;

/**
 * An expression on a sample's stack, traced out through the parameters that it was passed as.
 *
 * @param calls those that it was passed down through, the innermost first
 */
public record Origin(SourceDeclaration declaration, Expr value, List<SourceCall> calls) {
  private static final int MOST_FRAMES = 16;

  /** It ends at a parameter where the caller is not in the checked code. */
  public static Origin of(
      LineAllocations lines, Sample sample, SourceDeclaration start, Expr value) {
    SourceDeclaration declaration = start;
    Expr operand = value;
    List<SourceCall> calls = new ArrayList<>();
    while (calls.size() < MOST_FRAMES) {
      DeclarationIndex code = declaration.code();
      Local local = code.local(SliceHolder.root(operand, code.facts()));
      SourceCall caller =
          local != null && local.isParameter() ? lines.caller(sample, calls.size() + 1) : null;
      Expr outer =
          local == null || caller == null
              ? null
              : Parameters.operandFor(caller.body().code(), caller.call(), local, code);
      if (caller == null || outer == null) {
        break;
      }
      calls.add(caller);
      declaration = caller.body();
      operand = outer;
    }
    return new Origin(declaration, operand, calls);
  }
}

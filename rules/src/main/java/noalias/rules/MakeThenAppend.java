package noalias.rules;

import java.util.List;
import noalias.finding.AppendContext;
import noalias.finding.AppendRule;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.finding.Message;
import noalias.finding.Peer;
import noalias.finding.Related;
import noalias.finding.RuleText;
import noalias.finding.Screening;
import noalias.fix.Fix;
import noalias.fix.rewrite.Prover;
import noalias.fix.rewrite.Rewrite;
import noalias.fix.rewrite.UnprovedFix;
import noalias.query.DeclarationIndex;
import noalias.query.length.LengthIntent;
import noalias.query.length.UnfilledMake;
import noalias.site.AppendSite;
import noalias.syntax.Expr;
import noalias.syntax.TopLevel.Word;
import org.jspecify.annotations.Nullable;

final class MakeThenAppend implements AppendRule {
  @Override
  public String id() {
    return "make-then-append";
  }

  @Override
  public Peer peer() {
    return Peer.MAKEZERO;
  }

  @Override
  public RuleText text() {
    return new RuleText(
        "A slice is made with a length where a capacity was meant.",
        """
        `make([]T, n)` gives a slice that already has `n` zero elements, and `append` adds after
        them. Unless something fills them in, the result starts with `n` empty entries and takes
        twice the memory.
        """,
        """
        ### Example

        ```go
        names := make([]string, len(users))
        for _, user := range users {
        	names = append(names, user.Name)
        }
        ```

        Use instead:

        ```go
        names := make([]string, 0, len(users))
        ```

        It is a warning if the length counts what is then appended, or if the elements are strings,
        pointers or structs, whose zero values are seldom wanted. It is a note if the zeros could be
        deliberate, as a first element that stands for "none" may be.

        Nothing is reported if the function assigns, copies into or reslices the elements, before
        the appends or after them, as it does to fill in a header. Nor is padding reported, or a
        `make` whose capacity differs from its length.

        ### Fix safety

        The fix turns the length into a capacity. It changes the result, so it needs
        `--unsafe-fixes`.
        """);
  }

  @Override
  public boolean mayApply(Screening declaration) {
    if (!declaration.has(Word.MAKE)
        || !declaration.has(Word.APPEND)
        || !declaration.shapes().mayAppendAfterLength()) {
      return false;
    }
    DeclarationIndex code = declaration.code();
    return code.sites().stream()
        .anyMatch(site -> site instanceof AppendSite append && mistake(code, append) != null);
  }

  @Override
  public boolean survivesProfile() {
    return true;
  }

  @Override
  public @Nullable Finding check(AppendContext site) {
    DeclarationIndex code = site.code();
    UnfilledMake made = mistake(code, site.site());
    if (made == null) {
      return null;
    }
    boolean sure = LengthIntent.of(code, made) == LengthIntent.CAPACITY;
    Expr.Call make = made.make();
    String length = code.quote(made.length());
    Message message =
        new Message(
            "write `make(%s, 0, %s)` on line %d%s"
                .formatted(
                    code.quote(make.arguments().get(0)),
                    length,
                    code.text().line(make.start()),
                    sure ? "" : " unless its zeros are meant"),
            "`%s` starts with zero values, and this appends after them"
                .formatted(code.quote(site.site().call().arguments().get(0))));
    Related mark = new Related(make.start(), make.end(), "has a length, not only a capacity");
    return site.finding(this, sure ? Level.WARNING : Level.NOTE, message, List.of(mark))
        .withDeclaration(make.start());
  }

  @Override
  public @Nullable Fix fix(AppendContext site) {
    DeclarationIndex code = site.code();
    UnfilledMake made = mistake(code, site.site());
    if (made == null) {
      return null;
    }
    Rewrite rewrite = new Rewrite(code);
    Expr length = made.length();
    rewrite.replace(length, made.make().arguments().size() > 2 ? "0" : "0, " + code.source(length));
    UnprovedFix draft = rewrite.finish();
    return draft == null
        ? null
        : new Fix(
            "make the length a capacity",
            "the slice no longer starts with zero values",
            Prover.edits(code, draft));
  }

  /** The {@code make} before this append, unless its zeros are meant. */
  static @Nullable UnfilledMake mistake(DeclarationIndex code, AppendSite append) {
    boolean possible = code.shapes().mayAppendAfterLength();
    UnfilledMake made = possible ? UnfilledMake.before(code, append.call()) : null;
    return made == null || LengthIntent.of(code, made) == LengthIntent.ZEROS ? null : made;
  }
}

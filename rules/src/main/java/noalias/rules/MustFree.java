package noalias.rules;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.BitSet;
import java.util.List;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.finding.Rule;
import noalias.finding.RuleText;
import noalias.inspect.Comments;
import noalias.patch.Fix;
import noalias.site.AppendSite;
import noalias.site.Cause;
import noalias.site.Verdict;
import noalias.source.SourceText;
import noalias.syntax.Comment;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.SourceFile;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.syntax.TopLevel;
import noalias.syntax.Trees;
import org.jspecify.annotations.Nullable;

/** The appends of one declaration that a directive says must be freed. */
final class MustFree {
  private static final String DIRECTIVE = "//noalias:mustfree";

  private final SourceText text;
  private final int base;
  private final BitSet covered = new BitSet();

  MustFree(SourceFile file, Decl declaration) {
    text = file.text();
    base = declaration.start();
    List<TopLevel> all = file.declarations();
    int index = Spans.countBefore(all, declaration.start());
    int start = index == 0 ? 0 : all.get(index - 1).end();
    int next = index + 1 < all.size() ? all.get(index + 1).start() : text.bytes().length;
    if (new String(text.bytes(), start, next - start, ISO_8859_1).contains(DIRECTIVE)) {
      cover(declaration, markedLines(Comments.between(text, start, next)));
    }
  }

  static final Rule RULE =
      new Rule() {
        @Override
        public String id() {
          return "must-free";
        }

        @Override
        public boolean isAboutFreeing() {
          return true;
        }

        @Override
        public RuleText text() {
          return new RuleText(
              "An append marked //noalias:mustfree is not freed.",
              """
        Freeing is easy to lose: one new `fmt.Errorf` in the loop undoes it, and no test fails. Put
        `//noalias:mustfree` on a function or on an append, and every miss there becomes a warning
        that names its blockers.
        """,
              """
        ### Example

        ```go
        //noalias:mustfree
        func Squares(n int) []int {
        	var out []int
        	for i := 0; i*i < n; i++ {
        		out = append(out, i*i)
        	}
        	return out
        }
        ```

        The directive covers the function, statement or function literal that starts on its own line
        or, if it stands alone, on the line below its group of comments. A reason may follow it.
        Where the verdict is unknown, as for a type parameter's elements, the finding is a note.

        ### Fix safety

        The finding carries the fix of the rule that it stands in for.
        """);
        }
      };

  private BitSet markedLines(List<Comment> comments) {
    BitSet lines = new BitSet();
    int groupStart = -1;
    int codeLine = -1;
    for (int i = comments.size() - 1; i >= 0; i--) {
      Comment comment = comments.get(i);
      int line = text.line(comment.start());
      boolean alone = Comments.startsLine(text, comment.start());
      int below = text.line(comment.end()) + 1;
      codeLine = alone && below == groupStart ? codeLine : below;
      groupStart = alone ? line : -1;
      String words = text.slice(comment.start(), comment.end()).replace('\t', ' ') + " ";
      if (words.startsWith(DIRECTIVE + " ") || (!alone && words.contains(" " + DIRECTIVE + " "))) {
        lines.set(alone ? codeLine : line);
      }
    }
    return lines;
  }

  private void cover(Decl declaration, BitSet lines) {
    Trees.walk(
        declaration,
        node -> {
          boolean marked =
              (node instanceof Decl
                      || node instanceof Decl.Spec
                      || node instanceof Stmt
                      || node instanceof Expr.FuncLit
                      || node instanceof Expr.Call)
                  && lines.get(text.line(node.start()));
          if (marked) {
            covered.set(node.start() - base, node.end() - base);
          }
          return !marked;
        });
  }

  boolean covers(AppendSite site) {
    return covered.get(site.offset() - base);
  }

  Finding finding(Miss miss, @Nullable Fix fix) {
    return miss.demand(RULE, "despite " + DIRECTIVE + ", ", fix);
  }

  /** A demand that cannot be checked should not pass in silence. */
  @Nullable Finding undecided(AppendSite site) {
    if (site.verdict() != Verdict.UNKNOWN || site.causes().isEmpty() || !covers(site)) {
      return null;
    }
    Cause cause = site.causes().get(site.causes().size() - 1);
    return new Finding(
        RULE,
        Level.NOTE,
        text,
        site.offset(),
        site.offset() + "append".length(),
        site.function(),
        DIRECTIVE + " cannot be checked: " + Unknowns.clause(cause),
        site.causes(),
        List.of(),
        Finding.NO_FIX);
  }
}

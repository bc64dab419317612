package noalias.fix.rewrite;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.Purity;
import noalias.syntax.Expr;
import noalias.syntax.Stmt;
import noalias.types.Basic;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates the operand of a range in a statement of its own, just above the loop. It passes no
 * other statement, so no write or lock.
 */
public final class RangeOperand {
  private RangeOperand() {}

  /** Returns the new variable, or null if the operand has to stay where it is. */
  public static @Nullable String hoist(DeclarationIndex code, Rewrite rewrite, Stmt home) {
    if (!(Nodes.unlabeled(home) instanceof Stmt.Range range)) {
      return null;
    }
    Expr operand = range.operand().unparen();
    Type type = code.facts().structureOf(operand);
    boolean isInteger = Purity.isInteger(code, operand);
    // In "for i = range 1 << f()" the constant takes the type of i.
    if ((isInteger && !range.define() && !range.targets().isEmpty())
        || type instanceof Type.Signature
        // A loop over an array may not read it, but a copy would.
        || (type instanceof Type.Array && !(operand instanceof Expr.Call))
        || (!Nodes.same(operand, range.operand()) && !rewrite.comments().isPlain(range.operand()))
        || AttachedComments.isDirective(
            rewrite.comments().around(home) + rewrite.comments().around(range))) {
      return null;
    }
    String name =
        isInteger
            ? rewrite.words().freshName("n", "count")
            : rewrite.words().freshName(names(code, range, operand));
    rewrite.insertBefore(home, name + " := " + rewrite.source(operand));
    rewrite.replace(range.operand(), name);
    rewrite.describe("evaluate `" + code.quote(operand) + "` first");
    return name;
  }

  /** Names for a reader: after the function that is called, or the loop's variable. */
  private static String[] names(DeclarationIndex code, Stmt.Range range, Expr operand) {
    List<String> names = new ArrayList<>();
    Expr function = operand instanceof Expr.Call call ? call.function().unparen() : operand;
    String called =
        function instanceof Expr.Selector selector
            ? selector.member().name()
            : function instanceof Expr.Name name ? name.name() : "";
    String noun = lastWord(called).toLowerCase(Locale.ROOT);
    if (code.facts().structureOf(operand) == Basic.STRING) {
      names.add("text");
    } else if (code.facts().isType(function)
        && code.facts().typeOf(operand).sliceElement() == Basic.INT32) {
      names.add("runes");
    } else if (noun.length() > 2 && noun.endsWith("s")) {
      names.add(noun);
    }
    if (range.targets().size() == 2
        && range.targets().get(1) instanceof Expr.Name each
        && each.name().length() > 2
        && !each.name().endsWith("s")) {
      names.add(
          each.name().endsWith("y") && !each.name().endsWith("ey")
              ? each.name().substring(0, each.name().length() - 1) + "ies"
              : each.name() + "s");
    }
    names.addAll(
        called.startsWith("Split") ? List.of("parts", "items") : List.of("items", "elems"));
    // No keyword or builtin is a plural, but the package that the same fix may import is.
    names.removeIf(name -> name.equals("slices") || !Character.isLetter(name.codePointAt(0)));
    return names.toArray(new String[0]);
  }

  private static String lastWord(String name) {
    int start = name.length();
    while (start > 0 && !Character.isUpperCase(name.charAt(start - 1))) {
      start--;
    }
    while (start > 0 && Character.isUpperCase(name.charAt(start - 1))) {
      start--;
    }
    return name.substring(start);
  }
}

package noalias.conformance;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import noalias.conformance.Fragments.Element;

/** One function that builds a slice, amid statements that may or may not spoil the proof. */
final class RandomFunction {
  private enum Owner {
    LOCAL,
    NAMED_RESULT,
    PARAMETER,
    FIELD,
    GLOBAL
  }

  private final Dice dice;
  private final String name;
  private final int helpers;
  private final Element element;
  private final Owner owner;
  private final boolean returnsError;
  private final String slice;
  private int unique;

  RandomFunction(Random random, String name, int helpers) {
    this.dice = new Dice(random);
    this.name = name;
    this.helpers = helpers;
    element = dice.pick(Fragments.ELEMENTS);
    int roll = dice.roll(20);
    owner = roll < 12 ? Owner.LOCAL : roll < 17 ? Owner.NAMED_RESULT : Owner.values()[roll - 15];
    returnsError = dice.chance(40);
    slice =
        switch (owner) {
          case FIELD -> "box.items";
          case GLOBAL -> "global" + name;
          default -> dice.pick(List.of("s", "out", "items"));
        };
  }

  String write() {
    StringBuilder body = new StringBuilder(expand(declaration(), "n"));
    body.append(statements("n", 1));
    body.append(dice.chance(88) ? loop(0) : expand(dice.pick(Fragments.APPENDS), "n"));
    body.append(statements("n", 1));
    if (dice.chance(20)) {
      body.append(dice.chance(50) ? loop(1) : expand(dice.pick(Fragments.APPENDS), "n"));
    }
    body.append(expand("$return", "n"));
    String global = owner == Owner.GLOBAL ? expand("var $s $T\n", "n") : "";
    return global + expand(signature(), "n") + indent(body) + "}\n";
  }

  /** The statement of main that runs the function and prints its results. */
  String invocation() {
    String callee = owner == Owner.PARAMETER ? "fromNil" + (returnsError ? "E" : "") : "";
    String function = callee.isEmpty() ? name : callee + "(" + name + ")";
    return "show" + (returnsError ? "E" : "") + "(\"" + name + "\", " + function + ")";
  }

  /** Indents each line, but for a label's mark, which takes the place of one step. */
  static String indent(CharSequence lines) {
    return lines
        .toString()
        .lines()
        .map(line -> line.startsWith("<") ? line.substring(1) : "\t" + line)
        .collect(Collectors.joining("\n", "", "\n"));
  }

  private String signature() {
    String parameters = owner == Owner.PARAMETER ? "$s $T, n int, in []int" : "n int, in []int";
    String results;
    if (owner == Owner.NAMED_RESULT) {
      results = returnsError ? "($s $T, err error)" : "($s $T)";
    } else {
      results = returnsError ? "($T, error)" : "$T";
    }
    return "func " + name + "(" + parameters + ") " + results + " {";
  }

  private String declaration() {
    return switch (owner) {
      case LOCAL ->
          dice.pick(dice.chance(85) ? Fragments.CLEAN_DECLARATIONS : Fragments.SPOILT_DECLARATIONS);
      case NAMED_RESULT ->
          dice.pick(
              List.of(
                  "trace++", "trace++", "trace++", "$s = make($T, 0)", "escaped = &$s", "_ = &$s"));
      case PARAMETER -> "trace++";
      case FIELD -> "var box struct{ items $T }";
      case GLOBAL -> "$s = nil";
    };
  }

  private String loop(int depth) {
    String id = Integer.toString(unique++);
    String index = "i" + id;
    String growth =
        depth == 0 && dice.chance(12) ? loop(1) : expand(dice.pick(Fragments.APPENDS), index);
    String body = "trace += " + index + "\n" + statements(index, 1) + growth + statements(index, 1);
    return expand(dice.pick(Fragments.LOOPS).replace("$u", id), "n").replace("$body", indent(body));
  }

  private String statements(String index, int most) {
    StringBuilder statements = new StringBuilder();
    for (int count = dice.roll(most + 1); count > 0; count--) {
      int roll = dice.roll(100);
      List<String> kind =
          roll < 45
              ? Fragments.HARMLESS
              : roll < 57
                  ? Fragments.MENTIONS
                  : roll < 78
                      ? Fragments.CALLS
                      : roll < 87 ? Fragments.CLOSURES_AND_LABELS : Fragments.DEFERS;
      statements.append(expand(dice.pick(kind), index));
    }
    return statements.toString();
  }

  private String expand(String fragment, String index) {
    String error =
        dice.pick(List.of("errFixed", "errors.New(\"no\")", "fmt.Errorf(\"at %d\", $i)"));
    String returned = returnsError ? "return $s, nil" : "return $s";
    return fragment
            .replace("$fail", returnsError ? "return nil, " + error : "return nil")
            .replace(
                "$return", owner == Owner.NAMED_RESULT && dice.chance(60) ? "return" : returned)
            .replace("$e", element.value())
            .replace("$h", "helper" + dice.roll(helpers))
            .replace("$u", Integer.toString(unique++))
            .replace("$T", element.sliceType())
            .replace("$E", element.type())
            .replace("$i", index)
            .replace("$s", slice)
        + "\n";
  }
}

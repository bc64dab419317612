package noalias.conformance;

import java.util.List;
import java.util.Random;
import noalias.conformance.Fragments.Element;

/** One random function that grows a slice, with callers that keep and that only read its result. */
final class MeasuredFunction {
  /** How the slice is owned and handed on, and how a caller reads the result r. */
  private enum Form {
    RETURNED("$T", "$s", "nil", "len(r)"),
    NAMED("$T", "$s", "nil", "len(r)"),
    PARAMETER("$T", "$s", "nil", "len(r)"),
    FIELD("$T", "$s", "nil", "len(r)"),
    WRAPPED("*box[$T]", "&box[$T]{$s}", "new(box[$T])", "len(r.items)"),
    CONSUMED("int", "consume($s)", "0", "r");

    final String type;
    final String result;
    final String none;
    final String read;

    Form(String type, String result, String none, String read) {
      this.type = type;
      this.result = result;
      this.none = none;
      this.read = read;
    }
  }

  private static final List<Form> FORMS =
      List.of(
          Form.RETURNED,
          Form.RETURNED,
          Form.RETURNED,
          Form.RETURNED,
          Form.NAMED,
          Form.NAMED,
          Form.CONSUMED,
          Form.CONSUMED,
          Form.WRAPPED,
          Form.PARAMETER,
          Form.FIELD);

  private static final String CALLERS =
      """
      var kept$F struct {
      result $R
      err error
      }

      var value$F = $F$I

      //go:noinline
      func keep$F(n int, in []int) { kept$F.result$K = $F$I($A) }

      //go:noinline
      func read$F(n int, in []int) {
      r$B := $F$I($A)
      trace += $L
      }

      //go:noinline
      func direct$F(n int, in []int) { kept$F.result$K = value$F($A) }
      """;

  private final Dice dice;
  private final String name;
  private final Element element;
  private final Form form;
  private final boolean fails;
  private final boolean generic;
  private int unique;

  MeasuredFunction(Random random, String name) {
    this.dice = new Dice(random);
    this.name = name;
    element = dice.pick(GrowthShapes.ELEMENTS);
    form = dice.pick(FORMS);
    fails = dice.chance(25);
    generic = dice.chance(8);
  }

  /** The function itself, not yet indented. */
  String write() {
    StringBuilder body = new StringBuilder();
    if (form != Form.NAMED && form != Form.PARAMETER) {
      body.append(
          expand(form == Form.FIELD ? "var b box[$T]" : dice.pick(GrowthShapes.DECLARATIONS), "n"));
    }
    body.append(dice.chance(30) ? expand(dice.pick(GrowthShapes.BEFORE), "n") : "");
    body.append(loop()).append(dice.chance(12) ? loop() : "");
    body.append(dice.chance(35) ? expand(dice.pick(GrowthShapes.AFTER), "n") : "");
    String results =
        form == Form.NAMED
            ? "$s $T" + (fails ? ", failure error" : "")
            : form.type + (fails ? ", error" : "");
    String signature =
        (dice.chance(30) ? "//go:noinline\n" : "")
            + ("func " + name + (generic ? "[E any]" : ""))
            + (form == Form.PARAMETER ? "($s $T, " : "(")
            + ("n int, in []int) (" + results + ") {");
    return expand(signature, "n") + body + expand("$return", "n") + "}\n";
  }

  String callers() {
    return CALLERS
        .replace("$F", name)
        .replace("$I", generic ? "[" + element.type() + "]" : "")
        .replace("$A", form == Form.PARAMETER ? "nil, n, in" : "n, in")
        .replace("$K", fails ? ", kept" + name + ".err" : "")
        .replace("$B", fails ? ", _" : "")
        .replace("$L", form.read)
        .replace(
            "$R", form.type.replace("$T", generic ? "[]" + element.type() : element.sliceType()));
  }

  /** Its entry in the program's list of subjects. */
  String subject() {
    return "{\"$F\", keep$F, read$F, direct$F, func() any { return []any{kept$F.result, kept$F.err != nil} }},\n"
        .replace("$F", name);
  }

  private String loop() {
    String id = Integer.toString(unique++);
    String body = "_ = i" + id + "\n" + expand(dice.pick(GrowthShapes.BODIES), "i" + id);
    return dice.pick(GrowthShapes.LOOPS).replace("$u", id).replace("$body", body) + "\n";
  }

  private String expand(String fragment, String index) {
    String noError = fails ? ", nil" : "";
    boolean bare = form == Form.NAMED && dice.chance(60);
    return fragment
            .replace("$fail", fails ? "return " + form.none + ", err" : "trace--")
            .replace("$return", bare ? "return" : "return " + form.result + noError)
            .replace("$z", form.none + noError)
            .replace("$e", generic ? "*new(E)" : element.value())
            .replace("$T", generic ? "[]E" : element.sliceType())
            .replace("$E", generic ? "E" : element.type())
            .replace("$u", Integer.toString(unique++))
            .replace("$i", index)
            .replace("$s", form == Form.FIELD ? "b.items" : "out")
        + "\n";
  }
}

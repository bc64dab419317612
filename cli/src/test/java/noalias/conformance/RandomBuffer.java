package noalias.conformance;

import java.util.List;

/**
 * A function that fills a slice, map or buffer once for each row, and then uses it in random ways,
 * some of which keep it or see its capacity. It needs the main.go of testdata/reuse.
 */
final class RandomBuffer {
  static final String PRELUDE =
      """
      package main

      import (
      "bytes"
      "fmt"
      "maps"
      "slices"
      "sort"
      )

      type ints []int

      func (s ints) total() int { return sum(s) }
      func same[T any](x T) T { return x }
      func tail(s []int) []int {
      if len(s) > 0 {
      return s[1:]
      }
      return s
      }
      func extend(s []int, n int) []int { return append(s, n, n+1) }
      func size(m map[int]int) int { return len(m) }
      func save[T any](to *[]any, x T) { *to = append(*to, x) }

      var _ = []any{bytes.MinRead, fmt.Sprint, maps.Clone[map[int]int], slices.Max[[]int], sort.Ints}
      """;

  /**
   * In these, @ stands for the holder and # for a view of it.
   *
   * @param harmless what a fix may be made in spite of
   * @param harmful what mostly rules one out
   */
  private record Kind(
      String type,
      List<String> starts,
      List<String> fills,
      List<String> views,
      List<String> harmless,
      List<String> harmful) {}

  private static final List<String> KEEPING =
      List.of(
          "out = append(out, #)",
          "save(&out, #)",
          "held := #\nlater = append(later, func() any { return fmt.Sprint(held) })",
          "held := #\nAGAIN\nout = append(out, fmt.Sprint(held))",
          "out = append(out, struct{ v any }{#})");

  private static final Kind SLICE =
      new Kind(
          "[]int",
          List.of(
              "[]int(nil)",
              "[]int{}",
              "make([]int, 0, 4)",
              "make([]int, 0, len(row)/2)",
              "make([]int, len(row)%5)",
              "append([]int(nil), row...)"),
          List.of(
              "@ = append(@, n)",
              "@ = extend(@, n)",
              "if n%9 > 0 {\n@ = append(@, row[:n%3%len(row)]...)\n}"),
          List.of("#", "#", "tail(#)", "same(#)", "[]int(ints(#))", "#[:]"),
          List.of(
              "out = append(out, sum(#), len(#))",
              "out = append(out, ints(#).total())",
              "sort.Ints(#)",
              "for i, n := range # {\nout = append(out, i*n)\n}",
              "if len(@) > 1 {\n@[1] = -1\n@ = @[:len(@)-1]\n}",
              "out = append(out, append([]int{1}, #...))",
              "view := #\nout = append(out, sum(view))"),
          List.of(
              "out = append(out, cap(#))",
              "out = append(out, # == nil)",
              "out = append(out, slices.Clone(#))",
              "if len(@)%8 == 7 {\nout = append(out, sum(@[:len(@)+1]))\n}",
              "a, b := append(#, 1), append(@, 2)\nout = append(out, sum(a), sum(b))",
              "view := #\n@ = append(@, row...)\nclear(@)\nout = append(out, sum(view))",
              "if len(@) > 0 {\np := &@[0]\nlater = append(later, func() any { return *p })\n}",
              "@ = shared"));

  private static final Kind MAP =
      new Kind(
          "map[int]int",
          List.of(
              "map[int]int{}",
              "make(map[int]int)",
              "make(map[int]int, 16)",
              "make(map[int]int, len(row))"),
          List.of("@[n]++", "@[n%23] += n"),
          List.of("#", "#", "same(#)"),
          List.of(
              "out = append(out, size(#), @[3])",
              "other := map[int]int{}\nmaps.Copy(other, #)\nout = append(out, other)",
              "total := 0\nfor k, v := range # {\ntotal += k * v\n}\nout = append(out, total)",
              "out = append(out, # == nil)"),
          List.of(
              "count := 0\nfor range # {\nAGAIN\ncount++\n}\nout = append(out, count)",
              "keys := maps.Keys(#)\nlater = append(later, func() any { return slices.Sorted(keys) })"));

  private static final Kind BUFFER =
      new Kind(
          "*bytes.Buffer",
          List.of("new(bytes.Buffer)", "&bytes.Buffer{}"),
          List.of("fmt.Fprint(@, n, \",\")", "@.WriteString(lines[n%7])"),
          List.of("#.Bytes()", "bytes.TrimSpace(#.Bytes())"),
          List.of(
              "out = append(out, string(#))",
              "out = append(out, @.String(), len(#))",
              "@.Truncate(@.Len() / 2)"),
          List.of(
              "out = append(out, @.Cap())",
              "out = append(out, @.Next(2))",
              "out = append(out, cap(#))"));

  private final Dice dice;
  private final Kind kind;

  RandomBuffer(Dice dice) {
    this.dice = dice;
    this.kind = dice.pick(List.of(SLICE, SLICE, MAP, BUFFER));
  }

  String declarations(String name) {
    boolean inField = !kind.equals(BUFFER) && dice.chance(40);
    String fill = "for _, n := range row {\n" + dice.pick(kind.fills) + "\n}\n";
    String start = dice.pick(kind.starts) + "\n" + fill;
    StringBuilder uses = new StringBuilder();
    for (int i = dice.roll(3); i >= 0; i--) {
      uses.append("{\n").append(use(inField)).append("\n}\n");
    }
    String owner =
        "type NAMEOwner struct {\nf %s\nNAME bool\n}\n\nfunc (o *NAMEOwner) fill(row []int) {\n@ = %s}\n\n"
            .formatted(kind.type, start);
    String function =
        """
        func NAME() any {
        var out []any
        var later []func() any
        shared := make([]int, 70)
        %sfor _, row := range rows {
        %s%s}
        for _, f := range later {
        out = append(out, f())
        }
        return append(out, shared)
        }

        var _ = try(NAME)
        """
            .formatted(
                inField ? "o := &NAMEOwner{}\n" : "",
                inField ? "o.fill(row)\n" : "@ := " + start,
                uses);
    return ((inField ? owner : "") + function)
        .replace("AGAIN", inField ? "o.fill(nil)" : "out = append(out, 0)")
        .replace("@", inField ? "o.f" : "buffer")
        .replace("NAME", name);
  }

  private String use(boolean inField) {
    String use =
        dice.chance(75)
            ? dice.pick(kind.harmless)
            : inField && dice.chance(15)
                ? "out = append(out, *o)"
                : dice.pick(dice.chance(50) ? KEEPING : kind.harmful);
    String view = dice.pick(kind.views);
    if (!kind.equals(BUFFER)) {
      view = view.replace("#", dice.pick(kind.views));
    }
    return use.replace("#", view.replace("#", "@"));
  }
}

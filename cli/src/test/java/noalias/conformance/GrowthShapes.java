package noalias.conformance;

import java.util.List;
import noalias.conformance.Fragments.Element;

/**
 * The pieces of a function whose allocations are measured, spelled as in {@link Fragments}. $z is
 * what it returns for no slice. Only the slice allocates.
 */
final class GrowthShapes {
  /** Sizes on both sides of the stack buffer's, and some that do not divide it. */
  static final List<Element> ELEMENTS =
      List.of(
          new Element("[]byte", "byte", "byte($i)"),
          new Element("[][3]byte", "[3]byte", "[3]byte{byte($i)}"),
          new Element("[]int32", "int32", "int32($i)"),
          new Element("[]int", "int", "$i"),
          new Element("[]int", "int", "small($i)"),
          new Element("[]int", "int", "opaque($i)"),
          new Element("ids", "int", "$i"),
          new Element("[]pair", "pair", "pair{A: int32($i)}"),
          new Element("[][5]int16", "[5]int16", "[5]int16{int16($i)}"),
          new Element("[][3]int32", "[3]int32", "[3]int32{int32($i)}"),
          new Element("[][4]int", "[4]int", "[4]int{$i}"),
          new Element("[][5]int", "[5]int", "[5]int{opaque($i)}"),
          new Element("[]struct{}", "struct{}", "struct{}{}"),
          new Element("[]*pair", "*pair", "shared"),
          new Element("[]string", "string", "word[$i&3:]"),
          new Element("[]any", "any", "boxed"),
          new Element("[]tagged", "tagged", "tagged{N: $i}"),
          new Element("[]record", "record", "record{Name: word}"));

  static final List<String> DECLARATIONS =
      List.of(
          "var $s $T",
          "var $s $T",
          "var $s $T",
          "var $s $T",
          "var $s $T",
          "var (\n$s $T\nunused$u int\n)\n_ = unused$u",
          "$s := $T{}",
          "$s := $T{}",
          "$s := $T{$e}",
          "$s := $T{$e, $e, $e}",
          "$s := $T(nil)",
          "$s := make($T, 0)",
          "$s := make($T, 1)",
          "$s := make($T, 0, 2)",
          "$s := make($T, 0, 64)",
          "$s := make($T, 0, len(in))");

  static final List<String> BEFORE =
      List.of(
          "if len(in) == 0 {\nreturn $z\n}",
          "if n <= 0 {\n$return\n}",
          "$s = append($s, $e)",
          "if n%2 == 0 {\n$s = append($s, $e)\n}",
          "trace += small(n)",
          "if err := attempt(n); err != nil {\n$fail\n}");

  static final List<String> LOOPS =
      List.of(
          "for _, i$u := range in {\n$body}",
          "for _, i$u := range in {\n$body}",
          "for i$u := range in {\n$body}",
          "for i$u := range n {\n$body}",
          "for i$u := range uint8(n) {\ni$u := int(i$u)\n$body}",
          "for i$u := 0; i$u < n; i$u++ {\n$body}",
          "for i$u := 1; i$u <= n; i$u++ {\n$body}",
          "for i$u := 3; i$u < len(in); i$u++ {\n$body}",
          "for i$u := len(d.few); i$u < n; i$u++ {\n$body}",
          "for i$u := 0; i$u < n; i$u += 2 {\n$body}",
          "for i$u := 1; i$u <= len(in); i$u += 3 {\n$body}",
          "for i$u := 0; i$u+1 < len(in); i$u += 2 {\n$body}",
          "for i$u := n; i$u > 0; i$u-- {\n$body}",
          "for i$u := len(in) - 1; i$u >= 0; i$u-- {\n$body}",
          "for i$u := n; i$u >= 0; i$u -= 4 {\n$body}",
          "for j$u := uint8(250); j$u != uint8(n); j$u++ {\ni$u := int(j$u)\n$body}",
          "for i$u := range n/2 + 1 {\n$body}",
          "for i$u := range min(n, 40) {\n$body}",
          "for i$u := range max(n, len(d.few)) {\n$body}",
          "for i$u := 0; i$u < d.buffer.Len(); i$u++ {\n$body}",
          "for i$u := range small(n) {\n$body}",
          "for i$u := range 3 {\n$body}",
          "for i$u := range 100 {\n$body}",
          "for _, i$u := range table {\n$body}",
          "for _, i$u := range d.set {\n$body}",
          "for i$u := range d.text {\n$body}",
          "for _, i$u := range in[len(in)/2:] {\n$body}",
          "for i$u := range slices.Values(in) {\n$body}",
          "{\ni$u := 0\nfor i$u < n {\ni$u++\n$body}\n}",
          "i$u := len(in)\nfor i$u > 2 {\ni$u--\n$body}",
          "for range in {\nfor i$u := range d.few {\n$body}\n}",
          "for range n {\nfor i$u := 0; i$u < 2; i$u++ {\n$body}\n}",
          "for j$u := range min(n, 9) {\nfor i$u := range j$u {\n$body}\n}",
          "for _, row$u := range d.rows {\nfor _, i$u := range row$u {\n$body}\n}");

  static final List<String> BODIES =
      List.of(
          "$s = append($s, $e)",
          "$s = append($s, $e)",
          "$s = append($s, $e)",
          "$s = append($s, $e)",
          "$s = append($s, $e)",
          "$s = append($s, $e)",
          "$s = append($s, $e, $e)",
          "$s = append($s, $e, $e, $e)",
          "$s = append($s, $e)\n$s = append($s, $e)",
          "if $i%2 == 0 {\n$s = append($s, $e)\n} else {\ntrace++\n$s = append($s, $e)\n}",
          "if $i%2 == 0 {\n$s = append($s, $e)\ncontinue\n}\n$s = append($s, $e)",
          "switch $i % 3 {\ncase 0:\n$s = append($s, $e)\ndefault:\n$s = append($s, $e)\n}",
          "if $i%2 == 0 {\n$s = append($s, $e)\n} else {\n$s = append($s, $e, $e)\n}",
          "$s = append($s, $T{$e, $e}...)",
          "part := [3]$E{$e}\n$s = append($s, part[:]...)",
          "if err := attempt($i); err != nil {\n$fail\n}\n$s = append($s, $e)",
          "if $i%5 == 0 {\n$s = append($s, $e)\n}",
          "if $i%5 != 0 {\ncontinue\n}\n$s = append($s, $e)",
          "if $i == 6 {\nbreak\n}\n$s = append($s, $e)",
          "$s = append($s, $e)\nif $i == 6 {\n$return\n}",
          "if $i == 6 {\nreturn $z\n}\n$s = append($s, $e)");

  static final List<String> AFTER =
      List.of(
          "$s = append($s, $e)",
          "if n%3 == 0 {\n$s = append($s, $e)\n}",
          "if len($s) == 0 {\nreturn $z\n}",
          "if n == 2 {\nreturn $z\n}",
          "if $s == nil {\ntrace += 5\n}",
          "if err := attempt(n); err != nil {\n$fail\n}",
          "trace += consume($s)",
          "trace += wraps($s)",
          "reversed($s)",
          "for range $s {\ntrace++\n}",
          "func() {\ntrace += len($s)\n}()");

  private GrowthShapes() {}
}

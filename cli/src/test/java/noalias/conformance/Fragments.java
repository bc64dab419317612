package noalias.conformance;

import java.util.List;

/**
 * The pieces of a random function. In them $s is the slice, $T its type, $E its element type, $e an
 * element, $i an int, $h a helper, $u a unique number, $body a loop's body, and $return and $fail
 * return the slice or an error. A line that starts with "<" is a label, and is set further left.
 */
final class Fragments {
  /**
   * @param value makes an element from $i
   */
  record Element(String sliceType, String type, String value) {}

  static final List<Element> ELEMENTS =
      List.of(
          new Element("[]int", "int", "$i"),
          new Element("[]int", "int", "$i"),
          new Element("[]int", "int", "$h($i)"),
          new Element("[]int", "int", "opaque($i)"),
          new Element("[]int64", "int64", "int64($i)"),
          new Element("[]byte", "byte", "byte($i)"),
          new Element("[]float64", "float64", "float64($i)"),
          new Element("[]pair", "pair", "pair{A: int32($i)}"),
          new Element("[][2]int", "[2]int", "[2]int{$i, 1}"),
          new Element("ids", "int", "$i"),
          new Element("[]time.Duration", "time.Duration", "time.Duration($i)"),
          new Element("[]string", "string", "word"),
          new Element("[]*pair", "*pair", "&pair{B: int32($i)}"),
          new Element("[]tagged", "tagged", "tagged{N: $i}"),
          new Element("[]any", "any", "any($i)"));

  static final List<String> CLEAN_DECLARATIONS =
      List.of(
          "var $s $T",
          "var $s $T",
          "var $s $T",
          "$s := $T{}",
          "$s := $T{$e}",
          "$s := make($T, 0)",
          "$s := make($T, 0, 4)",
          "var $s = make($T, 0, len(in))",
          "var $s $T\n$s = make($T, 0, 2)");

  static final List<String> SPOILT_DECLARATIONS =
      List.of(
          "var $s $T = nil",
          "$s := $T(nil)",
          "var $s $T\n$s = nil",
          "$s := fresh[$T]()",
          "var $s $T = make([]$E, 0)",
          "$s := make($T, 0, small(2))",
          "$s := make($T, 0, n)",
          "$s := make($T, 4)[:0]");

  static final List<String> LOOPS =
      List.of(
          "for i$u := range n {\n$body}",
          "for i$u := range n {\n$body}",
          "for i$u := 0; i$u < n; i$u++ {\n$body}",
          "for i$u := 0; i$u < len(in); i$u++ {\n$body}",
          "for _, i$u := range in {\n$body}",
          "for i$u := range in {\n$body}",
          "for i$u := n; i$u > 0; i$u /= 2 {\n$body}",
          "for i$u := range word {\n$body}",
          "for i$u := range table {\n$body}",
          "for i$u := range small(n) {\n$body}",
          "for i$u := 0; i$u < $h(n)%9; i$u++ {\n$body}",
          "for i$u := range strings.Split(word, \"a\") {\n$body}",
          "for i$u := range upTo(n) {\n$body}",
          "for i$u := range slices.Values(in) {\n$body}",
          "for i$u := range opaqueSequence(n) {\n$body}",
          "<outer$u:\nfor i$u := range n {\n\tif i$u == 50 {\n\t\tbreak outer$u\n\t}\n$body}");

  static final List<String> APPENDS =
      List.of(
          "$s = append($s, $e)",
          "$s = append($s, $e)",
          "$s = append($s, $e)",
          "$s = append($s, $e)",
          "$s = append($s, $e)",
          "$s = append($s, $e, $e)",
          "$s = (append(($s), $e))",
          "$s, trace = append($s, $e), trace+1",
          "if $i%2 == 0 {\n\t$s = append($s, $e)\n}",
          "if $i%2 == 0 {\n\t$s = append($s, $e)\n} else {\n\t$s = append($s, $e, $e)\n}",
          "switch $i % 3 {\ncase 0:\n\t$s = append($s, $e)\ncase 1:\n\ttrace++\n}",
          "$s = append($s, $T{$e}...)",
          "$s = append($s[:len($s):len($s)], $e)",
          "{\n\tt := append($s, $e)\n\t$s = t\n}",
          "func() {\n\t$s = append($s, $e)\n}()");

  static final List<String> HARMLESS =
      List.of(
          "trace = trace*31 + $i",
          "trace += len($s)",
          "if cap($s) < len($s) {\n\ttrace++\n}",
          "trace += opaque($i)",
          "trace += bits.OnesCount(uint($i))",
          "trace += int(math.Sqrt(float64($i * $i)))",
          "if debug {\n\tconsume($s)\n}",
          "if debug && small($i) > 0 {\n\ttrace += small(1)\n}",
          "method = pair{A: 1}.sum",
          "trace += lookup[$i]",
          "trace += indirect($i)",
          "trace += shape.sum()",
          "_, trace = $s, trace+1",
          "if $i == 77 {\n\tpanic(\"seventy-seven\")\n}",
          "select {\ncase <-never:\n\ttrace++\ndefault:\n}",
          "{\n\tvar other []int\n\tother = append(other, $i)\n\ttrace += len(other)\n}",
          "{\n\tappend := opaque\n\ttrace += append($i)\n}");

  static final List<String> MENTIONS =
      List.of(
          "consume($s)",
          "_ = $s",
          "if len($s) > 0 {\n\t_ = $s[0]\n}",
          "if len($s) > 1 {\n\t$s[0] = $s[1]\n}",
          "if len($s) > 20 {\n\t$s = $s[:0]\n}",
          "if $s == nil {\n\ttrace += 5\n}",
          "for range $s {\n\ttrace++\n}",
          "if $i == 7 {\n\t$return\n}",
          "if $i <= 0 && n != 100 {\n\t$return\n}",
          "if len($s) == 30 {\n\t$s = nil\n}",
          "if len($s) == 40 {\n\t$s = make($T, 0)\n}",
          "{\n\tp := &$s\n\ttrace += len(*p)\n}");

  static final List<String> CALLS =
      List.of(
          "trace += small($i)",
          "trace += $h($i)",
          "trace += $h($i)",
          "trace += $h($i)",
          "trace += $h($i)",
          "trace += identity($i)",
          "trace += pair{A: int32($i)}.sum()",
          "trace += summer(pair{B: 1}).sum()",
          "trace += len(strings.Split(word, \"a\"))",
          "trace += len(strconv.Itoa($i))",
          "trace += len(fmt.Sprint($i))",
          "trace += slices.Index(in, $i)",
          "trace += even($i & 3)",
          "mutex.Lock()\ntrace++\nmutex.Unlock()",
          "if $i == 60 {\n\t$fail\n}",
          "if $i < 0 {\n\t$fail\n}",
          "{\n\tf := small\n\ttrace += f($i)\n}",
          "{\n\tvar v summer = pair{A: 2}\n\ttrace += v.sum()\n}");

  static final List<String> CLOSURES_AND_LABELS =
      List.of(
          "callback = func() int { return 1 }",
          "callback = func() int { return $i }",
          "trace += func() int { return $i }()",
          "twice$u := func(x int) int { return x * 2 }\ntrace += twice$u(1) + twice$u($i)",
          "unused$u := func() {}\n_ = unused$u",
          "trace += apply(func(x int) int { return x + $i })",
          "func() {\n\tvar own []int\n\tfor j := range 3 {\n\t\town = append(own, j)\n\t}\n"
              + "\ttrace += len(own)\n}()",
          "callback = func() int {\n\tvar own []int\n\tfor j := range 9 {\n"
              + "\t\town = append(own, j)\n\t}\n\treturn len(own)\n}\ntrace += callback()",
          "go nothing()",
          "go opaque(1)",
          "for j := 0; j < 2; j++ {\n\tpointer = &j\n}",
          "for j := 0; j < 2; j++ {\n\tcallback = func() int { return j }\n}",
          "{\n\tif $i == 3 {\n\t\tgoto skip$u\n\t}\n\ttrace++\n<\tskip$u:\n\ttrace += 2\n}");

  static final List<String> DEFERS =
      List.of(
          "defer nothing()",
          "defer note($i)",
          "defer func() { trace *= 3 }()",
          "defer func() { trace += len($s) }()",
          "defer func() { _ = recover() }()",
          "if $i%2 == 0 {\n\tdefer note(2)\n}",
          "func() {\n\tmutex.Lock()\n\tdefer mutex.Unlock()\n}()",
          "for range 2 {\n\tdefer note(3)\n}",
          "for j := range upTo(2) {\n\tdefer note(j)\n}",
          "defer note(1)\n".repeat(4) + "defer nothing()",
          "defer note(1)\n".repeat(8) + "defer nothing()",
          "defer note(4)\n" + "if opaque(n) == -5 {\n\t$fail\n}\n".repeat(5) + "defer note(5)",
          "{\n\tj := 0\n<\tagain$u:\n\tdefer note(j)\n\tif j++; j < 2 {\n\t\tgoto again$u\n\t}\n}");

  private Fragments() {}
}

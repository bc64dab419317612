package noalias.conformance;

import java.util.List;
import java.util.Random;

/** Small functions whose inlining costs fall on both sides of the budget. */
final class RandomHelper {
  private static final List<String> STATEMENTS =
      List.of(
          "x++",
          "x += 3",
          "x = x*5 + 1",
          "x ^= x >> 2",
          "x = -x",
          "x = int(int32(x))",
          "x = min(x, 1000)",
          "x += table[x&3]",
          "x += len(word)",
          "x += int(word[x&1])",
          "x += bits.OnesCount(uint(x))",
          "x += small(x)",
          "x += opaque(x)",
          "x += identity(x)",
          "x += pair{A: int32(x)}.sum()",
          "x += (&pair{B: 2}).sum()",
          "x += lookup[x&3]",
          "x, trace = x+1, trace+1",
          "x += func() int { return 2 }()",
          "x += $h(x & 7)",
          "if x > 40 {\n\tx -= 7\n}",
          "if x&1 == 0 && x > 2 {\n\treturn x\n}",
          "if debug {\n\tx = opaque(x) + opaque(x)\n}",
          "if v, ok := lookup[x]; ok {\n\tx = v\n}",
          "if x == 1<<40 {\n\tpanic(\"huge\")\n}",
          "if v, ok := any(x).(int); ok {\n\tx = v + 1\n}",
          "for j := 0; j < 2; j++ {\n\tx += j\n}",
          "for _, v := range table {\n\tx += v\n}",
          "for range 2 {\n\tx--\n}",
          "switch x & 3 {\ncase 0:\n\tx++\ncase 1, 2:\n\tx--\n}",
          "switch {\ncase debug:\n\tx = opaque(x)\ndefault:\n\tx++\n}",
          "{\n\tvar p pair\n\tp.A = int32(x)\n\tx += int(p.A)\n}",
          "{\n\tp := &x\n\t*p += 2\n}",
          "{\n\tt := []int{x, 2}\n\tx += t[1:][0]\n}");

  private RandomHelper() {}

  /** A helper calls only helpers before it, so that every call ends. */
  static String write(Random random, int index) {
    StringBuilder body = new StringBuilder();
    for (int count = 4 + random.nextInt(6); count > 0; count--) {
      String callee = index == 0 ? "small" : "helper" + random.nextInt(index);
      body.append(STATEMENTS.get(random.nextInt(STATEMENTS.size())).replace("$h", callee));
      body.append('\n');
    }
    body.append("return x & 1023\n");
    return "func helper" + index + "(x int) int {\n" + RandomFunction.indent(body) + "}\n";
  }
}

package noalias.conformance;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * A function with one append in a loop, amid obstacles that can be taken away one by one. Every
 * statement has one line, which stays where it is, so a cause's line tells what to take away.
 */
final class BlockedLoop {
  static final String PRELUDE =
      """
      package p
      import ("errors"; "fmt"; "sync")
      var (trace int; sink any; mutex sync.Mutex; hook func(); failure = errors.New(fmt.Sprint()))
      type counter struct{ n int }
      func (c *counter) add(n int) { c.n += n }
      var total counter
      func small(n int) int { return n + 1 }
      //go:noinline
      func large(v any) { sink = v }
      func each(yield func(int) bool) { _ = yield(1) && yield(2) }
      """;

  private static final List<String> ON_ANY_SLICE =
      List.of(
          "trace += small(n)",
          "total.add(n)",
          "failure = fmt.Errorf(\"%d\", n)",
          "mutex.Lock()",
          "go large(n)",
          "defer mutex.Unlock()",
          "hook = func() { trace++ }",
          "func() { trace++ }()",
          "for v := range each { trace += v }",
          "L$u: for range n { for range n { continue L$u } }",
          "if n < 0 { goto L$u }; trace++; L$u: trace++",
          "for j := 0; j < n; j++ { large(&j) }",
          "large(n)",
          "if false { trace += small(n) }",
          "for j := 0; j < n; j++ { trace += j }");

  private static final List<String> ON_THIS_SLICE =
      List.of(
          "large($s)",
          "if len($s) > 0 { sink = $s[0] }",
          "$s = $s[:0]",
          "$s = nil",
          "if $s == nil { trace++ }",
          "for range $s { trace++ }",
          "if len($s) > n+1 { large($s[small(n)]) }",
          "trace += len($s) + cap($s)",
          "$s = make([]$E, 0, n)");

  private enum Owner {
    LOCAL,
    NAMED_RESULT,
    PARAMETER,
    FIELD,
    GLOBAL
  }

  private static final int BEFORE_LOOP = 2;
  private static final int BEFORE_APPEND = 4;
  private static final int BEFORE_END = 6;

  private final Owner owner;
  private final boolean pointers;
  private final boolean spread;
  private final boolean self;
  private final List<String> statements = new ArrayList<>();

  BlockedLoop(Dice dice) {
    owner = dice.chance(40) ? Owner.LOCAL : dice.pick(List.of(Owner.values()));
    pointers = dice.chance(20);
    spread = dice.chance(15);
    self = dice.chance(85);
    for (int i = 0; i <= BEFORE_END; i++) {
      String statement = dice.pick(dice.chance(65) ? ON_ANY_SLICE : ON_THIS_SLICE);
      statements.add(dice.chance(35) ? statement.replace("$u", Integer.toString(i)) : "trace++");
    }
  }

  /**
   * @param removed the ids of causes that are not on a line of their own, and for the others their
   *     lines, counted from 0
   */
  List<String> write(String name, Set<String> removed) {
    boolean local = removed.contains("named-result") || removed.contains("not-local");
    Owner now = local ? Owner.LOCAL : owner;
    boolean elsewhere = owner == Owner.FIELD || owner == Owner.GLOBAL;
    String written = owner == Owner.FIELD ? "box.items" : elsewhere ? "global" + name : "s";
    String grown = local ? "s" : written;
    String target = self || removed.contains("not-self-append") ? grown : "other";
    String added = spread && !removed.contains("spread") ? "more..." : "more[0]";

    List<String> lines = new ArrayList<>();
    lines.add("var global" + name + " []$E");
    lines.add("//go:noinline");
    lines.add(
        "func "
            + name
            + "(n int, more, other []$E, box *struct{ items []$E }"
            + (now == Owner.PARAMETER ? ", s []$E)" : ")")
            + (now == Owner.NAMED_RESULT ? " (s []$E) {" : " []$E {")
            + (now == Owner.LOCAL && !elsewhere ? " var s []$E" : ""));
    for (int i = 0; i < statements.size(); i++) {
      if (i == BEFORE_LOOP) {
        lines.add((local && elsewhere ? "var s []$E; " : "") + "for range n {");
      } else if (i == BEFORE_APPEND) {
        lines.add(target + " = append(" + grown + ", " + added + ")");
      } else if (i == BEFORE_END) {
        lines.add("}");
      }
      boolean gone = removed.contains(Integer.toString(lines.size()));
      lines.add(
          gone ? "trace++" : statements.get(i).replace("$s", i < BEFORE_LOOP ? written : grown));
    }
    lines.add("sink = other; return " + grown + " }");
    String element = pointers && !removed.contains("pointer-elements") ? "string" : "int";
    lines.replaceAll(line -> line.replace("$E", element));
    return lines;
  }
}

package noalias.conformance;

import java.util.List;

/**
 * The pieces of a function that is written to make a fix go wrong. $N is an integer type, and a and
 * b are two of its values, extremes among them.
 */
final class HostileShapes {
  static final List<String> INTEGERS =
      List.of(
          "int", "int", "int", "int", "int8", "int16", "int32", "int64", "uint", "uint8", "uint16",
          "uint32", "uint64", "uintptr", "level");

  static final List<String> STARTS =
      List.of(
          "var out []int",
          "var out []int",
          "out := []int{}",
          "out := []int{}",
          "out := []int{checked(len(in))}",
          "out := make([]int, 0, len(in)-1)",
          "out := make([]int, 0, len(in))\nout = append(out, 0)");

  /** What stands between the start and the loop. Most functions have nothing there. */
  static final List<String> BEFORE =
      List.of(
          "checked(int(b))",
          "if b <= a {\nb = a\n}",
          "if b < 1 {\nb = 9\n}",
          "b = max(b, 0)",
          "if b-a <= 0 {\nreturn nil, nil\n}",
          "if b+1 <= 0 {\nreturn nil, nil\n}",
          "if len(in) == 0 {\nreturn nil, nil\n}",
          "in = in[len(in)/2:]",
          "st.shrink()");

  /** Each runs as often with any body, so that a dry run can tell whether it would end. */
  static final List<String> LOOPS =
      List.of(
          "for i := range b",
          "for i := $N(0); i < b; i++",
          "for i := a; i < b; i++",
          "for i := a; i <= b; i++",
          "for i := a; i < b-2; i++",
          "for i := a + 1; i < b; i++",
          "for i := a; i+1 < b; i++",
          "for i := a; i < a+b; i++",
          "for i := a; i < b; i += 3",
          "for i := $N(0); i < 100; i += b",
          "for i := b; i > a; i--",
          "for i := b; i >= a; i--",
          "for i := $N(127); i >= a; i--",
          "for i := a; i != b; i++",
          "for i := range a * b",
          "for i := range b - a",
          "for i := $N(0); i < b && i < $N(len(in)); i++",
          "for i := int(a); i < len(in)-1; i++",
          "for i := 0; i < len(in); i += int(b)",
          "for i := range min(int(b), len(in))",
          "for i := range (&header[$N]{b}).Count()",
          "for i := range read(int64(b))",
          "for i := range in",
          "for _, i := range in",
          "for _, i := range in",
          "for _, i := range in",
          "for _, i := range st.items",
          "for i := range st.index",
          "for i := 0; i < len(st.items); i++",
          "for i := 0; i < st.Len(); i++",
          "v := reflect.ValueOf(&in).Elem()\nfor i := 0; i < v.Len(); i++ {\nv.SetLen(min(v.Len(), 9))\n",
          "v := reflect.ValueOf(in)\nfor i := 0; i < v.Len(); i++ {\n_ = v.Index(i).Int()\n",
          "for i := $N(0); i != b; i++",
          "for i := range make([]struct{}, max(int(b), 0))",
          "j := a\nfor j < b {\ni := j\nj++\n",
          "j := 0\nfor j < len(in) {\ni := j\nj += 2\n",
          "for _, i := range st.next.items",
          "for _, row := range st.rows {\nfor _, i := range row.items",
          "for _, row := range st.rows {\nfor _, i := range row.items",
          "for range in {\nfor i := range in",
          "for range a {\nfor i := range b");

  /** The memory of these is written by another goroutine, under the lock. */
  static final List<String> LOCKED_LOOPS =
      List.of("for _, i := range guarded.items", "for i := range guarded.index");

  static final List<String> LOCKS =
      List.of(
          "mu.Lock()\ndefer mu.Unlock()",
          "acquire()\ndefer release()",
          "locker.Lock()\ndefer locker.Unlock()",
          "token.take()\ndefer token.give()");

  /** These never end the loop, so it runs only where a dry run was short. */
  static final List<String> ENDLESS_BODIES =
      List.of("", "", "", "steps++", "st.shrink()", "st.hook()", "delete(st.index, int(i)+1)");

  /** These end it after twenty steps. */
  static final List<String> ENDING_BODIES =
      List.of(
          "if err := step(); err != nil {\nreturn nil, err\n}",
          "if err := step(); err != nil {\nreturn out, err\n}",
          "if err := step(); err != nil {\nreturn nil, forgive(err)\n}",
          "if err := step(); err != nil {\nerr = forgive(err)\nreturn nil, err\n}",
          "mustStep()",
          "steps += table[steps]",
          "_ = 1 / (20 - steps)\nsteps++",
          "pull()");

  /** What most callers do with the result r. */
  static final List<String> READERS =
      List.of("trace += len(r)", "if r == nil {\ntrace++\n}", "show(r)");

  /** What the others do. */
  static final List<String> CALLERS =
      List.of(
          "sibling(r)",
          "trace += cap(r)",
          "l := &list{r}\nl.add(1)\nshow(l.items)",
          "p := path{r}\nx, y := p.child(1), p.child(2)\nshow(x.parts)\nshow(y.parts)",
          "byKey[0] = r\nextendKey(0)",
          "var e extender = tail{}\ne.extend(r)",
          "with(r, func(s []int) { sink = append(s, 1) })",
          "sink = append(maps.Clone(map[int][]int{0: r})[0], 1)",
          "for s := range slices.Values([][]int{r}) {\ntrace += cap(s)\n}",
          "slices.ContainsFunc([][]int{r}, func(s []int) bool { return keepRoom(s) })",
          "keepRoom(reflect.ValueOf(r).Interface().([]int))",
          "queue <- r\ndrain()");

  private HostileShapes() {}
}

package noalias.parse;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import noalias.source.SourceText;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.SourceFile;
import noalias.syntax.Stmt;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each row is a piece of Go and its tree, with {@code -} for a part that is absent or false. */
class TreeShapeTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          a - b - c => Binary(SUB Binary(SUB a b) c)
          a || b && c <= d | e << f => Binary(OR_OR a Binary(AND_AND b Binary(LEQ c Binary(OR d Binary(SHL e f)))))
          a &^ b ^ c != d => Binary(NEQ Binary(XOR Binary(AND_NOT a b) c) d)
          -*p.x * &y => Binary(MUL Unary(SUB Unary(MUL Selector(p x))) Unary(AND y))
          f(a, b...,) => Call(f [a b] true)
          m[K, []V]{k: {1}} => Composite(Index(m [K SliceType(V)]) [KeyValue(k Composite(- [1]))])
          s[:][1:][:2:3] => Slice(Slice(Slice(s - - -) 1 - -) - 2 3)
          x.(*p.T).y => Selector(TypeAssertion(x Unary(MUL Selector(p T))) y)
          []p.T[int](x) => Call(SliceType(Index(Selector(p T) [int])) [x] -)
          f({1}) == {} && ok => Binary(AND_AND Binary(EQL Call(f [Composite(- [1])] -) Composite(- [])) ok)
          [...]T{} => Composite(ArrayType(- T) [])
          []func(){f} => Composite(SliceType(FuncType([] - [])) [f])
          func() (x) => FuncType([] - [Field([] x -)])
          func(T[E], ...U) {}() => Call(FuncLit(FuncType([Field([] Index(T [E]) -) Field([] U -)] true []) Block([])) [] -)
          func(a, b [N]E) => FuncType([Field([a b] ArrayType(N E) -)] - [])
          <-chan int(c) => Unary(RECEIVE Call(ChanType(BOTH int) [c] -))
          <-chan <-chan int => ChanType(RECEIVE ChanType(RECEIVE int))
          chan<- chan int => ChanType(SEND ChanType(BOTH int))
          chan<- <-chan int => ChanType(SEND ChanType(RECEIVE int))
          """)
  void expressions(String source, String tree) {
    assertEquals("Assign([_] - [" + tree + "])", statement("_ = " + source));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          a, b := b, a => Assign([a b] true [b a])
          x &^= 1 => Update(x AND_NOT 1)
          x-- => Update(x SUB -)
          c <- <-d => Send(c Unary(RECEIVE d))
          L: M: => Labeled(L Labeled(M -))
          defer T{}.f()() => Defer(Call(Call(Selector(Composite(T []) f) [] -) [] -))
          if x == T {} else if f(); y {} else {} => If(- Binary(EQL x T) Block([]) If(Expression(Call(f [] -)) y Block([]) Block([])))
          if s := []T{}; (T{}).ok {} => If(Assign([s] true [Composite(SliceType(T) [])]) Selector(Paren(Composite(T [])) ok) Block([]) -)
          if x = {}; x != {1} {} => If(Assign([x] - [Composite(- [])]) Binary(NEQ x Composite(- [1])) Block([]) -)
          return {}, {1} => Return([Composite(- []) Composite(- [1])])
          { x } => Block([Expression(x)])
          for {} => For(- - - Block([]))
          for x {} => For(- x - Block([]))
          for x; ; i++ {} => For(Expression(x) - Update(i ADD -) Block([]))
          for range x { break } => Range([] - x Block([Branch(BREAK -)]))
          for a[0], b = range x {} => Range([Index(a [0]) b] - x Block([]))
          switch x; { case 1, 2: default: L: goto L } => Switch(Expression(x) - [Case([1 2] []) Case([] [Labeled(L Branch(GOTO L))])])
          switch x.(T).y {} => Switch(- Selector(TypeAssertion(x T) y) [])
          switch a := b; v := a.(type) { case *T: } => TypeSwitch(Assign([a] true [b]) v a [Case([Unary(MUL T)] [])])
          select { case v, ok := <-c: ; default: } => Select([CommCase(Assign([v ok] true [Unary(RECEIVE c)]) []) CommCase(- [])])
          """)
  void statements(String source, String tree) {
    assertEquals(tree, statement(source));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          T [N]E => TypeSpec(T [] - ArrayType(N E))
          T [P *C]E => TypeSpec(T [] - ArrayType(Binary(MUL P C) E))
          T [P (C)]E => TypeSpec(T [] - ArrayType(Call(P [C] -) E))
          T [len([2]E{})]E => TypeSpec(T [] - ArrayType(Call(len [Composite(ArrayType(2 E) [])] -) E))
          T [N * len(a[0])]E => TypeSpec(T [] - ArrayType(Binary(MUL N Call(len [Index(a [0])] -)) E))
          T[P *C,] E => TypeSpec(T [Field([P] Unary(MUL C) -)] - E)
          T[P *[]C] E => TypeSpec(T [Field([P] Unary(MUL SliceType(C)) -)] - E)
          T[P *C | ~D] = E => TypeSpec(T [Field([P] Binary(OR Unary(MUL C) Unary(TILDE D)) -)] true E)
          T[P, Q []C] E => TypeSpec(T [Field([P Q] SliceType(C) -)] - E)
          T struct { a [N]E; A[N] "tag"; *p.B } => TypeSpec(T [] - StructType([Field([a] ArrayType(N E) -) Field([] Index(A [N]) "tag") Field([] Unary(MUL Selector(p B)) -)]))
          T interface { M(); A | B } => TypeSpec(T [] - InterfaceType([Field([M] FuncType([] - []) -) Field([] Binary(OR A B) -)]))
          """)
  void typeDeclarations(String source, String tree) {
    assertEquals("Declaration(Group(TYPE [" + tree + "]))", statement("type " + source));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          func f() => Func(- f [] FuncType([] - []) -)
          func f() struct{} => Func(- f [] FuncType([] - [Field([] StructType([]) -)]) -)
          func (T[E]) m() {} => Func(Field([] Index(T [E]) -) m [] FuncType([] - []) Block([]))
          func (t *T) m[P any]() {} => Func(Field([t] Unary(MUL T) -) m [Field([P] any -)] FuncType([] - []) Block([]))
          const (a, b T = 1, 2; c, d) => Group(CONST [ValueSpec([a b] T [1 2]) ValueSpec([c d] - [])])
          var () => Group(VAR [])
          """)
  void topLevel(String source, String tree) {
    SourceFile file = SampleSources.valid("package p; " + source);
    assertEquals(tree, show(file.text(), file.declarations().get(0).parse()));
  }

  private static String statement(String source) {
    SourceFile file = SampleSources.valid("package p; func f() { " + source + " }");
    Stmt statement = ((Decl.Func) file.declarations().get(0).parse()).body().statements().get(0);
    assertEquals(source, file.text().slice(statement.start(), statement.end()));
    return show(file.text(), statement);
  }

  private static String show(SourceText text, Object part) {
    if (part instanceof Expr.Name name) {
      return name.name();
    } else if (part instanceof Expr.Literal literal) {
      return text.slice(literal.start(), literal.end());
    } else if (part instanceof List<?> list) {
      return list.stream().map(item -> show(text, item)).collect(joining(" ", "[", "]"));
    } else if (part instanceof LazyBody body) {
      return show(text, body.get());
    } else if (!(part instanceof Node)) {
      return part == null || part.equals(false) ? "-" : part.toString();
    }
    List<String> parts = new ArrayList<>();
    for (RecordComponent component : part.getClass().getRecordComponents()) {
      try {
        if (component.getType() != int.class) {
          parts.add(show(text, component.getAccessor().invoke(part)));
        }
      } catch (ReflectiveOperationException e) {
        throw new LinkageError(e.getMessage(), e);
      }
    }
    return part.getClass().getSimpleName() + "(" + String.join(" ", parts) + ")";
  }
}

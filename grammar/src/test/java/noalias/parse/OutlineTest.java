package noalias.parse;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import noalias.source.SourceText;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.SourceFile;
import noalias.syntax.SyntaxException;
import noalias.syntax.TopLevel;
import noalias.syntax.Trees;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutlineTest {
  @Test
  void findsImportsAndDeclarations() {
    SourceFile file = SampleSources.valid(SampleSources.everything());
    assertEquals("everything", file.packageName());
    assertEquals(
        List.of("_ embed", ". errors", "str strings", "null unsafe"),
        file.imports().stream().map(i -> i.name() + " " + i.path()).toList());
    assertEquals(
        List.of(
            "CONST null [A, B, C, D, N, F] [] []",
            "CONST null [R, S] [] []",
            "TYPE null [Array, Sized, Alias, Number, Ptr, Pair, Set] [MAP] []",
            "TYPE null [Embeds] [] []",
            "TYPE null [Reader] [] []",
            "VAR null [table] [] []",
            "VAR null [err, x, y, hook] [APPEND] []",
            "FUNC Pair [Get] [] [go:noinline]",
            "FUNC Array [unnamed] [] []",
            "FUNC null [Map] [APPEND, FOR] []",
            "FUNC null [statements] [APPEND, MAKE, FOR, GOTO, DEFER] []",
            "FUNC null [literalsWithoutTypes] [] []"),
        withoutOffsets(file));
  }

  @Test
  void onlyWholeWordsAreSitesAndOnlyOuterCommentsDirectives() {
    SourceFile file =
        SampleSources.valid(
            "package p\nfunc f() {\n//go:inner\nappended(nodefer, appendé) // append\n}\nvar x T");
    assertEquals(List.of("FUNC null [f] [] []", "VAR null [x] [] []"), withoutOffsets(file));
  }

  @Test
  void lineEndsAndByteOrderMarkChangeNothing() {
    SourceFile clean = SampleSources.valid(SampleSources.everything());
    SourceFile odd =
        SampleSources.valid("\uFEFF" + SampleSources.everything().strip().replace("\n", "\r\n"));
    assertEquals(withoutOffsets(clean), withoutOffsets(odd));
    assertEquals(placesOfNodes(clean), placesOfNodes(odd));
  }

  @Test
  void aBrokenBodyShowsOnlyWhenAskedFor() {
    SourceFile file = GoParser.outline(SampleSources.text("package p\nfunc f(a int) { a a }"));
    assertNull(file.error());
    Decl.Func function = (Decl.Func) file.declarations().get(0).parse();
    assertEquals(1, function.type().parameters().size());
    assertEquals(28, assertThrows(SyntaxException.class, function::body).offset());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"<<<<<<< HEAD", "=======", "||||||| base", ">>>>>>> b", "/* a", "`a", "if a {"})
  void skimmingFindsMarkersAndWhatIsLeftOpen(String line) {
    SourceText text = SampleSources.text("package p\nfunc f() {\ng() // c\n" + line + "\n}\n");
    assertNotNull(GoParser.skim(text).error());
  }

  @Test
  void skimmingTakesNoMarkerFromAStringOrAComment() {
    String body = "_ = `\n=======\n` /*\n<<<<<<<\n*/";
    assertNull(GoParser.skim(SampleSources.text("package p; func f() {" + body + "}")).error());
  }

  @Test
  void aTableIsParsedOnlyWhenAskedFor() {
    String elements = "1, ".repeat(100);
    assertEquals(100, table(elements).elements().size());
    Expr.Composite broken = table(elements + "2 3");
    assertTrue(broken.type() instanceof Expr.SliceType);
    assertThrows(SyntaxException.class, () -> broken.elements().get(0));
  }

  @Test
  void everyThreadGetsTheSameTree() {
    TopLevel function =
        GoParser.outline(SampleSources.text(SampleSources.everything())).declarations().get(10);
    IntStream.range(0, 64)
        .parallel()
        .mapToObj(i -> ((Decl.Func) function.parse()).body())
        .toList()
        .forEach(body -> assertSame(((Decl.Func) function.parse()).body(), body));
  }

  @Test
  void aBodyIsParsedAnewOnlyOnceEveryTakerHasReleasedIt() {
    SourceFile file = GoParser.outline(SampleSources.text("package p\nfunc f() { g() }"));
    Decl.Func function = (Decl.Func) file.declarations().get(0).parse();
    Decl.Func pinned = function.pinned();
    for (int i = 0; i < 3; i++) {
      assertSame(pinned.body(), function.body());
      function.releaseBody();
    }
    function.releaseBody();
    assertNotSame(pinned.body(), function.body());
  }

  @Test
  void aBrokenFileKeepsTheOtherDeclarations() {
    SourceFile file =
        GoParser.parse(SampleSources.text("package p\nvar a T\nfunc f() { if }\nvar b T"));
    assertEquals(3, file.text().line(file.error().offset()));
    assertEquals(
        List.of("a", "f", "b"), file.declarations().stream().map(d -> d.names().get(0)).toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"g(", "if a {", "}", "_ = \"a", "/* a", "a[)", "#", "======="})
  void aFunctionThatIsBeingTypedHidesNoOtherDeclaration(String line) {
    String broken = "func (T) f(a struct{}) {\n\t" + line + "\n}\n";
    String text = "package p\n" + broken + "\ntype T int\n" + broken + "//go:noinline\nfunc g() {}";
    for (String saved : List.of(text, text.replace("\n", "\r\n"))) {
      SourceFile file = GoParser.parse(SampleSources.text(saved));
      assertNotNull(file.error());
      List<TopLevel> found = file.declarations();
      assertEquals(List.of("f", "T", "f", "g"), found.stream().map(d -> d.names().get(0)).toList());
      assertEquals(1, ((Decl.Func) found.get(0).parse()).type().parameters().size());
      assertEquals(List.of("go:noinline"), found.get(3).directives());
    }
  }

  @Test
  void commentsHaveNoLineEnd() {
    SourceText text =
        SampleSources.text("// a\r\npackage p /* b\n */\nfunc f() { g(\"// no\") } // c");
    assertEquals(
        List.of("// a", "/* b\n */", "// c"),
        GoParser.comments(text).stream().map(c -> text.slice(c.start(), c.end())).toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"outline", "skim", "parse"})
  void validSourceIsReadWithoutAntlrsRuntime(String way) throws Exception {
    URL ownClasses = GoParser.class.getProtectionDomain().getCodeSource().getLocation();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {ownClasses}, null)) {
      Class<?> textClass = loader.loadClass(SourceText.class.getName());
      Object text =
          textClass
              .getConstructor(Path.class, byte[].class)
              .newInstance(Path.of("a.go"), SampleSources.text(SampleSources.everything()).bytes());
      Object file =
          loader.loadClass(GoParser.class.getName()).getMethod(way, textClass).invoke(null, text);
      assertEquals("everything", file.getClass().getMethod("packageName").invoke(file));
    }
  }

  private static Expr.Composite table(String elements) {
    SourceFile file =
        GoParser.outline(SampleSources.text("package p\nvar t = []int{" + elements + "}"));
    Decl.Group group = (Decl.Group) file.declarations().get(0).parse();
    return (Expr.Composite) ((Decl.ValueSpec) group.specs().get(0)).values().get(0);
  }

  private static List<String> withoutOffsets(SourceFile file) {
    return SampleSources.summary(file).stream()
        .map(s -> s.substring(0, s.lastIndexOf(' ')))
        .toList();
  }

  private static List<String> placesOfNodes(SourceFile file) {
    SourceText text = file.text();
    List<String> places = new ArrayList<>();
    for (TopLevel declaration : file.declarations()) {
      Trees.walk(
          declaration,
          node ->
              places.add(
                  node.getClass()
                      + " "
                      + text.line(node.start())
                      + ":"
                      + text.column(node.start())));
    }
    return places;
  }
}

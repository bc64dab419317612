package noalias.parse;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import noalias.source.SourceText;
import noalias.syntax.Node;
import noalias.syntax.SourceFile;
import noalias.syntax.SyntaxException;
import noalias.syntax.TopLevel;
import noalias.syntax.Trees;

/** Sources for the tests, and what must hold of any that is read. */
final class SampleSources {
  private SampleSources() {}

  static SourceText text(String source) {
    return text(source.getBytes(UTF_8));
  }

  static SourceText text(byte[] source) {
    return new SourceText(Path.of("a.go"), source);
  }

  static String everything() {
    try (InputStream in = SampleSources.class.getResourceAsStream("everything.go")) {
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static SourceFile valid(String source) {
    SourceFile file = read(text(source));
    assertNull(file.error(), () -> describeError(file));
    return file;
  }

  static String describeError(SourceFile file) {
    SyntaxException error = file.error();
    SourceText text = file.text();
    return error == null
        ? "no error"
        : text.line(error.offset()) + ":" + text.column(error.offset()) + ": " + error.getMessage();
  }

  /**
   * Reads a file in every way. If it is accepted, both outlines must agree and every tree must
   * build. If not, nothing but a syntax error within the file may come of it.
   */
  static SourceFile read(SourceText text) {
    SourceFile checked = GoParser.parse(text);
    SourceFile outline = GoParser.outline(text);
    SourceFile skimmed = GoParser.skim(text);
    assertTrue(skimmed.error() == null || describeError(skimmed).equals(describeError(checked)));
    GoParser.comments(text);
    if (checked.error() == null) {
      assertNull(outline.error());
      assertEquals(checked.imports(), outline.imports());
      assertEquals(summary(checked), summary(outline));
      outline.declarations().forEach(SampleSources::checkSpans);
      return checked;
    }
    assertTrue(checked.error().offset() <= text.bytes().length);
    for (SourceFile file : List.of(checked, outline)) {
      for (TopLevel declaration : file.declarations()) {
        try {
          checkSpans(declaration);
        } catch (SyntaxException e) {
          assertTrue(e.offset() >= declaration.start() && e.offset() <= declaration.end());
        }
      }
    }
    return checked;
  }

  static List<String> summary(SourceFile file) {
    return file.declarations().stream()
        .map(
            d ->
                "%s %s %s %s %s %d-%d"
                    .formatted(
                        d.kind(),
                        d.receiverType(),
                        d.names(),
                        Arrays.stream(TopLevel.Word.values()).filter(d::has).toList(),
                        d.directives(),
                        d.start(),
                        d.end()))
        .toList();
  }

  /** Children lie within their parent, in order, and none is empty. */
  private static void checkSpans(Node parent) {
    int[] reached = {parent.start()};
    Trees.forEachChild(
        parent,
        child -> {
          assertTrue(
              reached[0] <= child.start()
                  && child.start() < child.end()
                  && child.end() <= parent.end(),
              () -> "misplaced " + child.getClass() + " at " + child.start());
          reached[0] = child.end();
          checkSpans(child);
        });
  }

  static <T> T onDeepStack(Callable<T> work) throws Exception {
    FutureTask<T> task = new FutureTask<>(work);
    DeepStack.FACTORY.newThread(task).start();
    return task.get();
  }
}

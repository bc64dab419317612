package noalias.resolve;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import noalias.load.BuildContext;
import noalias.load.GoFile;
import noalias.load.Loader;
import noalias.load.UnsavedTexts;
import noalias.lower.Lower;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MentionsTest {
  @TempDir Path temp;

  /** The second name has the least hash that there is. */
  @ParameterizedTest
  @ValueSource(strings = {"grow", "polygenelubricants"})
  void findsTheSameBeforeAndAfterTheWordsAreIndexed(String name) throws IOException {
    Files.writeString(
        temp.resolve("p.go"),
        "package p\nfunc a() { @(); @() }\nfunc b() { @2() }\nfunc c() { @() }\n"
            .replace("@", name));
    Loader loader = new Loader(BuildContext.detect(temp, Map.of(), List.of()));
    GoFile file = loader.select(List.of("."), false).files().get(0);

    // An answer is remembered, so only other words lead to the index.
    for (int earlier = 0; earlier < 20; earlier++) {
      Program program = new Program(loader, loader.context(), UnsavedTexts.NONE, Lower::evaluate);
      PackageScope owner = program.scopeOf(file).owner();
      for (int other = 0; other < earlier; other++) {
        assertEquals(List.of(), Mentions.of("absent" + other, owner));
      }
      List<String> found =
          Mentions.of(name, owner).stream()
              .map(mention -> mention.outline().names().get(0))
              .toList();
      assertEquals(List.of("a", "c"), found);
    }
  }
}

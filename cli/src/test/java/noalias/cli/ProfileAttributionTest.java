package noalias.cli;

import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import noalias.cli.Project.Result;
import org.junit.jupiter.api.Test;

/** Which line is charged with the bytes of a made-up profile. */
class ProfileAttributionTest extends ProjectTest {
  private static final String SOURCE =
      """
      package m

      type List struct{ items []string }

      func (l *List) First(s string) {
      	l.items = append(l.items, s)
      }

      func (l *List) Add(s string) {
      	l.items = append(l.items, s)
      }

      func Named(v any) bool {
      	_, ok := v.(interface{ Name() string })
      	return ok
      }

      func Later(f func()) {
      	defer f()
      }
      """;

  private static final String FIRST = "m.(*List).First a.go 6";
  private static final String ADD = "m.(*List).Add a.go 10";

  private Result run(ProfileWriter profile) throws IOException {
    project.write("go.mod", "module m\n\ngo 1.26\n").write("a.go", SOURCE);
    Files.write(project.root.resolve("p"), profile.bytes());
    return project.run("--profile=p");
  }

  /** A thousand slices of strings that grow from one size of array to another. */
  private static ProfileWriter grow(ProfileWriter profile, long from, long to, String line) {
    for (long size = from; size <= to; size *= 2) {
      profile.sample(size, 1000, line);
    }
    return profile;
  }

  @Test
  void anAppendThatOutgrowsNothingIsNotBlamed() throws IOException {
    Result result = run(grow(grow(new ProfileWriter(1), 16, 16, FIRST), 16, 128, ADD));
    assertFindings(result, "a.go:10 hot-append");
    assertContains(result.out(), "wasted 112 kB");
  }

  @Test
  void appendsThatFillDifferentStructsEachGetTheirOwnAdvice() throws IOException {
    Result result = run(grow(grow(new ProfileWriter(1), 16, 64, FIRST), 16, 512, ADD));
    assertFindings(result, "a.go:10 hot-append", "a.go:6 hot-append");
    assertFalse(result.out().contains("follow the advice"), result.out());
  }

  @Test
  void appendsThatTakeTurnsShareTheirAdvice() throws IOException {
    Result result = run(grow(grow(new ProfileWriter(1), 16, 64, FIRST), 128, 512, ADD));
    assertContains(
        result.out(), "follow the advice at line 10, which also appends to the field `items`");
  }

  @Test
  void anImportersCommandIsNotTakenForChangedCode() throws IOException {
    project.write("cmd/main.go", "package main\n\nfunc main() {}\n");
    ProfileWriter profile = grow(new ProfileWriter(1), 16, 128, ADD);
    profile.sample(64, 10, "main.load work.go 9", "main.serve work.go 4", "main.main main.go 30");
    Result result = run(profile);
    assertFindings(result, "a.go:10 hot-append");
    assertFalse(result.err().contains("could not place"), result.err());
  }

  @Test
  void whatTheRuntimeAllocatesIsNotTakenForChangedCode() throws IOException {
    ProfileWriter profile = grow(new ProfileWriter(1), 16, 128, ADD);
    for (long size : List.of(48L, 80L, 144L, 288L)) {
      profile.sample(size, 1, "m.Named a.go 14");
    }
    profile.sample(64, 10, "m.Later a.go 20");
    Result result = run(profile);
    assertFalse(result.err().contains("could not place"), result.err());
  }
}

package noalias.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import noalias.cli.Project.Result;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The forms in which profiles come, and the account of where their bytes went. */
class ProfileInputTest extends ProjectTest {
  private static final String SOURCE =
      """
      package p

      import "example.com/p/sub"

      type T struct{ n [8]int }

      func F(m map[int]*T, s []int, b []byte) ([]int, []byte, string) {
      	t := &T{}
      	m[0] = t
      	s = append(s, 1)
      	c := make([]byte, len(b))
      	sub.G()
      	return s, c, string(b)
      }
      """;

  @BeforeEach
  void writeSource() {
    project.write("go.mod", "module example.com/p\n\ngo 1.26\n").write("p.go", SOURCE);
    project.write("sub/sub.go", "package sub\n\nfunc G() map[int]int { return map[int]int{} }\n");
  }

  private static String at(int line) {
    return "example.com/p.F p.go " + line;
  }

  /** So many thousand bytes at the struct, and so many at the make. */
  private static ProfileWriter profile(int time, int structs, int makes) {
    return new ProfileWriter(time).sample(1000, structs, at(8)).sample(1000, makes, at(11));
  }

  private String save(String name, ProfileWriter profile) throws IOException {
    Files.write(project.root.resolve(name), profile.bytes());
    return name;
  }

  private Result run(ProfileWriter profile) throws IOException {
    return project.run("--profile", save("a.pprof", profile), ".");
  }

  @Test
  void aDashIsStdin() {
    project.binaryStdin = profile(1, 3, 1).bytes();
    assertContains(project.run("--profile", "-").err(), "of 4.0 kB in the profile");
    assertContains(
        project.run("--profile=-", "--stdin-filename=p.go").err(), "stdin has another use");
    project.binaryStdin = new byte[0];
    assertRefused(project.run("--profile", "-"), "stdin: cannot use the profile: it is empty");
  }

  @Test
  void aUrlIsRefusedWithTheLineThatFetchesIt() {
    String lead = "fetch the profile first, since noalias opens no connection: curl -fsS ";
    assertRefused(
        project.run("--profile", "https://service.invalid/allocs?a=1&b='c'"),
        lead + "'https://service.invalid/allocs?a=1&b=%27c%27' | noalias --profile -");
    assertRefused(
        project.run("--profile=a", "--base=service.invalid:6060/allocs"),
        lead + "'http://service.invalid:6060/allocs' -o base.pprof");
  }

  @Test
  void aBaseIsSubtracted() throws IOException {
    String early = save("early", profile(1, 5, 1));
    String late = save("late", profile(2, 5, 4));
    String said = project.run("--profile", late, "--base", early).err();
    assertContains(said, "p.go:11 in F allocated 100% of the profile (3.0 kB)");
    assertContains(
        project.run("--profile", early, "--base", late).err(), "no more bytes than late");
    assertContains(project.run("--base", early).err(), "one --profile for each --base");
    assertContains(
        project.run("--profile", save("other", profile(3, 1, 9)), "--base", early).err(),
        "other: it lacks 4.0 kB that early has");
    project.write(".noalias.toml", "profile = 'late'\nbase = 'early'\n");
    assertContains(project.run().err(), "of 3.0 kB in the profile");
    assertContains(project.run("--profile", early).err(), "of 6.0 kB in the profile");
  }

  @Test
  void negatedSamplesAreSubtracted() throws IOException {
    Result result = run(profile(1, 5, 4).sample(1000, -5, at(8)).sample(1000, -1, at(11)));
    assertContains(result.err(), "of 3.0 kB in the profile");
    assertFalse(result.err().contains("p.go:8"), result.err());
  }

  @Test
  void onlyTheLastSnapshotOfAProcessCounts() throws IOException {
    String early = "--profile=" + save("early", profile(1, 5, 1));
    String late = "--profile=" + save("late", profile(2, 5, 4));
    for (Result result : new Result[] {project.run(early, late), project.run(late, early)}) {
      assertContains(
          result.err(), "early: left out, since the later late already counts all of it");
      assertContains(result.err(), "of 9.0 kB in the profile");
    }
    assertContains(
        project.run(early, "--profile=" + save("other", profile(3, 4, 4))).err(),
        "of 14 kB in the profile");
  }

  @Test
  void eitherCountOfAllocationsIsEnough() throws IOException {
    for (String type : new String[] {"alloc_space", "alloc_objects"}) {
      assertContains(run(new ProfileWriter(1, type).sample(1000, 7, at(8))).err(), "of 7.0 kB");
    }
    assertContains(
        run(new ProfileWriter(1, "inuse_space").sample(8, 1, at(8))).err(),
        "only the memory in use");
  }

  @Test
  void whatCannotBeWeighedIsRefused() throws IOException {
    Result unlabelled = run(new ProfileWriter(1).withoutSizes().sample(8, 1, at(10)));
    assertEquals(2, unlabelled.status());
    assertContains(unlabelled.err(), "have lost the label `bytes`");
    assertContains(run(profile(1, 1, 1).sample(1, Long.MAX_VALUE, at(8))).err(), "it is damaged");
  }

  @Test
  void aPackageThatWasNamedByItsFilesIsFound() throws IOException {
    Result result = run(new ProfileWriter(1).sample(64, 1, "command-line-arguments.F p.go 8"));
    assertContains(result.err(), "p.go:8 in F allocated 100%");
  }

  private static ProfileWriter everyKind() {
    return profile(1, 30, 20)
        .sample(1000, 15, at(9))
        .sample(1000, 10, "example.com/p/sub.G sub.go 3", at(12))
        .sample(1000, 9, at(10))
        .sample(1000, 8, at(13))
        .sample(1000, 8, "example.com/p.BenchmarkF p_test.go 1");
  }

  @Test
  void aTerminalGetsAChartThatAddsUp() throws IOException {
    project.terminal = true;
    assertEquals(
        """
        Where the bytes went kind bytes share
        p.go:8 in F object 30 kB 30%
        p.go:11 in F make 20 kB 20%
        p.go:9 in F map 15 kB 15%
        p.go:12 calls sub.G map 10 kB 10%
        p.go:10 in F growth 9.0 kB 9.0%
        p.go:13 in F string 8.0 kB 8.0%
        tests and benchmarks 8.0 kB 8.0%""",
        run(everyKind())
            .out()
            .replaceAll("\033\\[[\\d;]*m|outgrown|[█░]", "")
            .replaceAll(" +", " ")
            .replace(" \n", "\n")
            .strip());
  }

  @Test
  void aPipeGetsSentencesOnStderrAndAPageItsCharts() throws IOException {
    Result result = run(everyKind());
    assertEquals("", result.out());
    assertContains(
        result.err(), "p.go:12, which calls sub.G, allocated 10% of the profile (10 kB) for maps");
    assertContains(
        result.err(),
        "check ./... from the module's root to see the 10% of the profile that is in example.com/p/sub");
    assertFalse(project.run("--profile=a.pprof", "--exclude=sub").err().contains("check ./..."));
    assertFalse(project.run("--profile=a.pprof", "--quiet").err().contains("p.go:8"));
    String page = project.run("--profile=a.pprof", "--format=html", ".").out();
    assertContains(page, "<title>noalias report: " + project.root.getFileName() + "</title>");
    assertContains(page, "p.go:8 in F</th><td>object</td><td>30 kB</td>");
    assertContains(page, "map</th><td>2</td><td>25 kB</td>");
  }

  @Test
  void explainTellsWhatAnyLineAllocatedAndAsksForNoProfile() throws IOException {
    String flag = "--profile=" + save("a.pprof", everyKind());
    assertContains(project.run("explain", flag, "p.go:9").out(), "(15 kB) for maps");
    assertContains(project.run("explain", "p.go:10").out(), "only a heap profile can tell");
    assertFalse(project.run("explain", flag, "p.go:10").out().contains("only a heap profile"));
  }

  @Test
  void aConfiguredBaselineDoesNotHideWhatAProfileShows() throws IOException {
    project.write(".noalias.toml", "new-from-rev = 'nowhere'\n");
    assertEquals(2, project.run().status());
    assertEquals(0, run(everyKind()).status());
    assertEquals(2, project.run("--profile=a.pprof", "--new-from-merge-base=nowhere").status());
  }
}

package noalias.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.Map;
import org.junit.jupiter.api.Test;

/** Of a large import only the files that are asked for are kept, which must change no result. */
class LargeImportTest extends ProjectTest {
  @Test
  void aLargeFileInFrontChangesNothing() {
    Map.of(
            "b", "type T struct{ N Number }\nconst Count = 64",
            "c", "type Number int\ntype Hidden = T",
            "d", "func (t T) Small() int { return limit(int(t.N)) }",
            "e", "func (h Hidden) Aliased() int { return 1 }",
            "f", "func limit(n int) int { return n }\nfunc Room(s []*int) int { return cap(s) }",
            "g", "func len(s []int) int { for { defer println() } }",
            "h", "func Shadowed(s []int) int { return len(s) }")
        .forEach(
            (name, code) ->
                project.write("../goroot/src/big/" + name + ".go", "package big\n" + code));
    project.write(
        "a.go",
        """
        package p
        import "big"
        func A(c chan big.T) { var s []big.T; for t := range c { t.Small(); s = append(s, t) } }
        func B(c chan big.T) { var s []int; for t := range c { s = append(s, t.Aliased()) } }
        func C(c chan []int) { var s []int; for t := range c { s = append(s, big.Shadowed(t)) } }
        func D() { var s []*int; for range big.Count { s = append(s, nil) }; big.Room(s) }
        """);
    Project.Result sites = project.run("sites", "--json");
    Project.Result findings = project.run("--json", "--all");
    assertFalse(sites.out().contains("unknown"), sites.out());

    project.write("../goroot/src/big/a.go", "package big\n" + "// padding\n".repeat(20_000));
    assertEquals(sites, project.run("sites", "--json"));
    assertEquals(findings, project.run("--json", "--all"));
  }
}

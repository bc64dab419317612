package noalias.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.List;
import noalias.site.AppendSite;
import noalias.site.Site;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An import that cannot be read makes unknown the verdicts that hang on it, and no others. */
class UnresolvedTest {
  private static final String IMPORT = "import \"example.com/absent\"\n";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          _ = absent.Value                                | freed
          var v absent.T; _ = v.Field                     | freed
          absent.Call()                                   | unknown unresolved
          var v absent.T; v.Method()                      | unknown unresolved
          f := absent.Func; f()                           | unknown unresolved
          wraps()                                         | unknown unresolved
          for range absent.Value {}                       | unknown unresolved
          if absent.Debug { _ = s[0] }                    | unknown unresolved
          if absent.Debug { _ = 1 }                       | freed
          absent.Call(); _ = s[0]                         | missed aliased
          absent.Call(s)                                  | missed aliased
          tooCostlyAnyway(nil)                            | freed
          var w interface{ M() } = absent.New(); w.M()    | unknown unresolved
          """)
  void betweenDeclarationAndAppend(String statements, String expected) {
    String source =
        IMPORT
            + "func wraps() { absent.Call() }\n"
            + "func tooCostlyAnyway(w interface{ M() }) { absent.Call(); w.M(); w.M() }\n"
            + "func f() { var s []int; "
            + statements
            + "; s = append(s, 1) }";
    assertEquals(List.of(expected), Analyses.outcomes(Analyses.of(source)));
  }

  @Test
  void unknownElementsLeaveTheProofKnown() {
    AppendSite site = only("func f(v absent.T) { s := make([]absent.T, 0); s = append(s, v) }");
    assertEquals("unknown unresolved", Analyses.summary(site));
    assertEquals("absent.T", site.causes().get(0).detail());
    assertEquals(true, site.proved());
  }

  @Test
  void pointerElementsMissWhateverTheProof() {
    AppendSite site = only("func f() { var s []*absent.T; s = append(s, absent.New()) }");
    assertEquals("missed pointer-elements", Analyses.summary(site));
    assertNull(site.proved());
  }

  @Test
  void deferIsUnknownOnlyIfAResultIsHandedOver() {
    String source =
        IMPORT
            + "func f() (err error) { defer absent.Close(); return }\n"
            + "func g() (err error) { defer absent.Wrap(&err); return }\n"
            + "func h(f func()) int { defer f(); for range absent.Seq { return 1 }; return 0 }";
    assertEquals(
        List.of("open-coded", "unknown unresolved", "unknown unresolved"),
        Analyses.outcomes(Analyses.of(source)));
  }

  private static AppendSite only(String declaration) {
    List<Site> sites = Analyses.of(IMPORT + declaration).sites();
    assertEquals(1, sites.size());
    return (AppendSite) sites.get(0);
  }
}

package noalias;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** Maven keeps the modules apart; this keeps their packages apart. */
class LayersTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("noalias");

  /** In the order that data flows. */
  private static final String[] PHASES = {
    "source",
    "syntax",
    "parse",
    "load",
    "types",
    "resolve",
    "ir",
    "lower",
    "inline",
    "alias",
    "escape",
    "slice",
    "defers",
    "copies",
    "analysis",
    "profile",
    "ladder",
    "finding",
    "join",
    "hot",
    "remedy",
    "rules",
    "fix",
    "explain",
    "config",
    "snapshot",
    "check",
    "report",
    "cli"
  };

  @Test
  void noPhaseUsesALaterOne() {
    for (int i = 1; i < PHASES.length; i++) {
      noClasses()
          .that()
          .resideInAnyPackage(packages(Arrays.copyOf(PHASES, i)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(PHASES[i]))
          .check(PRODUCT);
    }
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("noalias.(*)..").should().beFreeOfCycles().check(PRODUCT);
    slices().matching("noalias.(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void verdictsArePhrasedWithoutThePassesThatDecidedThem() {
    noClasses()
        .that()
        .resideInAnyPackage(packages("finding", "rules", "fix", "explain", "report", "census"))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(packages("ir", "lower", "inline", "alias", "escape", "slice", "defers"))
        .check(PRODUCT);
  }

  @Test
  void antlrStaysBehindTheParser() {
    confine("org.antlr..", "parse");
  }

  @Test
  void picocliStaysInTheCommandLine() {
    confine("picocli..", "cli");
  }

  @Test
  void onlyTheLanguageServerLoadsItsLibraries() {
    confine("org.eclipse.lsp4j..", "lsp");
    confine("com.google.gson..", "lsp");
  }

  @Test
  void checkingUsesNoNetwork() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .haveNameMatching("java\\.net\\.(http\\..*|URL|.*Socket|.*Connection)")
        .check(PRODUCT);
  }

  private static void confine(String library, String... users) {
    noClasses()
        .that()
        .resideOutsideOfPackages(packages(users))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(PRODUCT);
  }

  private static String[] packages(String... names) {
    return Arrays.stream(names).map(name -> "noalias." + name + "..").toArray(String[]::new);
  }
}

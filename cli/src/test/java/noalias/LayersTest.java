package noalias;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Maven keeps the modules apart; this keeps their packages apart. */
class LayersTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("noalias");

  private static final Path ROOT = Path.of(System.getProperty("noalias.root"));
  private static final Pattern PACKAGE_CELL = Pattern.compile("(?m)^\\|[a-z ]+\\| (`[^|]*)\\|");

  /** The packages in the order of the first table of the manual's page. */
  private static List<String> documentedOrder() throws IOException {
    return PACKAGE_CELL
        .matcher(Files.readString(ROOT.resolve("docs/architecture.md")))
        .results()
        .flatMap(row -> Arrays.stream(row.group(1).replaceAll("[` ]", "").split(",")))
        .toList();
  }

  @Test
  void theManualListsEveryPackageOnce() throws IOException {
    assertEquals(
        PRODUCT.stream()
            .map(type -> type.getPackageName().split("\\.", -1)[1])
            .distinct()
            .sorted()
            .toList(),
        documentedOrder().stream().sorted().toList());
  }

  @Test
  void noPackageUsesOneThatTheManualListsLater() throws IOException {
    String[] order = documentedOrder().toArray(String[]::new);
    for (int i = 1; i < order.length; i++) {
      noClasses()
          .that()
          .resideInAnyPackage(packages(order[i - 1]))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(Arrays.copyOfRange(order, i, order.length)))
          .check(PRODUCT);
    }
  }

  @Test
  void noTwoTopLevelClassesShareAName() throws IOException {
    Set<Path> names = new HashSet<>();
    for (Path source : sources("src")) {
      assertTrue(
          source.endsWith("package-info.java") || names.add(source.getFileName()),
          source::toString);
    }
  }

  @Test
  void everyPackageHasADescriptionOfOneLine() throws IOException {
    for (Path directory : sources("src/main").stream().map(Path::getParent).distinct().toList()) {
      String first = Files.readAllLines(directory.resolve("package-info.java")).get(0);
      assertTrue(first.matches("/\\*\\* .+ \\*/"), directory::toString);
    }
  }

  private static List<Path> sources(String folder) throws IOException {
    List<Path> sources = new ArrayList<>();
    for (String module : List.of("grammar", "analyzer", "rules", "check", "cli")) {
      try (Stream<Path> files = Files.walk(ROOT.resolve(module).resolve(folder))) {
        files.filter(file -> file.toString().endsWith(".java")).forEach(sources::add);
      }
    }
    return sources;
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("noalias.(*)..").should().beFreeOfCycles().check(PRODUCT);
    slices().matching("noalias.(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void verdictsArePhrasedWithoutThePassesThatDecidedThem() throws IOException {
    List<String> order = documentedOrder();
    List<String> afterTheAnalyzer = order.subList(order.indexOf("analysis") + 1, order.size());
    noClasses()
        .that()
        .resideInAnyPackage(packages(afterTheAnalyzer.toArray(String[]::new)))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            packages("ir", "lower", "inline", "alias", "escape", "stackbuffer", "defers"))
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

  /** What a check reads in any other way is not noted, and would leave a cached result stale. */
  @Test
  void aReportAsksTheDiskOnlyThroughDisk() throws IOException {
    List<String> order = documentedOrder();
    List<String> library = new ArrayList<>(order.subList(0, order.indexOf("cache")));
    library.add("report");
    noClasses()
        .that()
        .resideInAnyPackage(packages(library.toArray(String[]::new)))
        .and()
        .resideOutsideOfPackages(packages("load.disk", "profile.pprof"))
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "java\\.nio\\.file\\.Files|java\\.io\\.File(InputStream|Reader)|.*\\.FileChannel")
        .orShould()
        .callMethodWhere(target(nameMatching("getenv|toRealPath|parallel|parallelStream")))
        .check(PRODUCT);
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

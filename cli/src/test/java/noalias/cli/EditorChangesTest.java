package noalias.cli;

import static noalias.cli.Project.NAMED_RESULT;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Nothing here asks the server to look again: it has to notice. */
class EditorChangesTest extends EditorFixture {
  @Test
  void anUnsavedCalleeChangesItsCallersInAnotherPackage() throws IOException {
    project.write("lib/lib.go", OPAQUE_CALLEE);
    editor.initialize("'workspace':{'inlayHint':{'refreshSupport':true}}", "");
    editor.open("a.go", CALLER);
    editor.open("lib/lib.go", OPAQUE_CALLEE);
    assertEquals(List.of("freed"), editor.hints("a.go"));
    editor.replace("lib/lib.go", "//go:noinline", "");
    editor.awaitRules("a.go", "must-free");
    assertEquals("workspace/inlayHint/refresh", editor.receive().path("method").asText());
    editor.close("lib/lib.go");
    editor.awaitRules("a.go");
  }

  @Test
  void anEditReachesThroughAPackageThatIsNotOpen() throws IOException {
    project.write("mid/mid.go", "package mid\nimport \"example.com/m/deep\"\ntype T deep.T\n");
    editor.initialize("", "");
    editor.open("deep/deep.go", "package deep\ntype T struct{ n int }\n");
    editor.open(
        "a.go",
        """
        package p
        import "example.com/m/mid"
        func F(t mid.T) { var s []mid.T; s = append(s, t) }
        """);
    assertEquals(List.of("freed"), editor.hints("a.go"));
    editor.replace("deep/deep.go", "n int", "n *int");
    assertEquals(List.of("missed: pointer elements"), editor.hints("a.go"));
  }

  @Test
  void aFunctionPastALimitKeepsItsErrorWhileAnotherIsEdited() throws IOException {
    String past = Project.multiplying("int", "for len(s) < n { s = append(s, 1) }");
    editor.initialize("", "");
    editor.open("a.go", past + "func g() { _ = 100 }\n");
    for (int n = 100; n < 103; n++) {
      editor.replace("a.go", "_ = " + n, "_ = " + (n + 1));
      String message = editor.diagnostics("a.go").path(0).path("message").asText();
      assertEquals("cannot check F: inlining multiplies its size past the limit", message);
    }
  }

  @Test
  void genericCodeIsJudgedByCallersThatAreNotOpen() throws IOException {
    String generic =
        NAMED_RESULT.replace("Odd(xs []int) (hits []int)", "Keep[T any](xs []T) (hits []T)");
    String caller = "package p\n\nimport \"example.com/m/lib\"\n\nvar A = lib.Keep([]int{1})\n";
    project.write("a.go", caller);
    editor.initialize("", "");
    editor.open(
        "lib/lib.go", generic.replace("x%2", "len(xs)").replace("package p", "package lib"));
    editor.awaitRules("lib/lib.go", "named-result");
    project.write("a.go", caller.replace("[]int{1}", "[]*int{nil}"));
    editor.awaitRules("lib/lib.go");
  }

  @Test
  void followsSourcesAndConfigurationOnTheDisk() throws IOException {
    project.write("lib/lib.go", CALLEE);
    editor.initialize("", "");
    editor.open("a.go", CALLER);
    editor.awaitRules("a.go", "must-free");
    project.write("lib/lib.go", OPAQUE_CALLEE);
    editor.awaitRules("a.go");
    project.write("lib/lib.go", CALLEE);
    editor.awaitRules("a.go", "must-free");
    project.write(".noalias.toml", "exclude = ['a.go']");
    editor.awaitRules("a.go");
  }

  @Test
  void followsGoWorkAcrossFolders() throws IOException {
    project.write("../lib/go.mod", "module example.com/lib\ngo 1.26\n");
    project.write("../lib/lib.go", OPAQUE_CALLEE);
    editor.initialize("", "");
    editor.tell(
        "workspace/didChangeWorkspaceFolders",
        "{'event':{'added':[{'uri':'%s','name':''}],'removed':[]}}"
            .formatted(editor.uri("../lib")));
    editor.open("a.go", CALLER.replace("/m/lib", "/lib"));
    editor.open("../lib/lib.go", OPAQUE_CALLEE);
    assertEquals(List.of("unknown: unresolved"), editor.hints("a.go"));
    project.write("../go.work", "go 1.26\nuse ./m\nuse ./lib\n");
    editor.awaitRules("a.go");
    editor.replace("../lib/lib.go", "//go:noinline", "");
    editor.awaitRules("a.go", "must-free");
  }

  @Test
  void followsGoModAndADependencyThatIsDownloadedLater() throws IOException {
    project.environment.put("GOMODCACHE", project.root.resolveSibling("cache").toString());
    editor.initialize("", "");
    editor.open("a.go", CALLER.replace("/m/lib", "/lib"));
    project.write("go.mod", project.read("go.mod") + "require example.com/lib v1.0.0\n");
    editor.tell("workspace/didChangeWatchedFiles", "{'changes':[]}");
    assertEquals(List.of("unknown: unresolved"), editor.hints("a.go"));
    project.write("../cache/example.com/lib@v1.0.0/lib.go", OPAQUE_CALLEE);
    editor.awaitRules("a.go");
  }

  @Test
  void aFaultyConfigurationIsSaidAndThenMended() throws IOException {
    project.write(".noalias.toml", "quite = true");
    editor.initialize("", "");
    editor.open("a.go", NAMED_RESULT);
    assertEquals(0, editor.diagnostics("a.go").size());
    assertContains(editor.heard.toString(), ".noalias.toml:1:1: unknown key");
    project.write(".noalias.toml", "levels.named-result = 'note'");
    editor.awaitRules("a.go", "named-result");
    assertEquals(3, editor.diagnostics("a.go").at("/0/severity").asInt());
    editor.heard.clear();
    project.write(".noalias.toml", "quite = true");
    editor.awaitRules("a.go");
    editor.hints("a.go");
    assertContains(editor.heard.toString(), ".noalias.toml:1:1: unknown key");
  }

  @Test
  void followsTheGoModOfAWorkspaceModuleThatNothingImportedYet() throws IOException {
    project.write("go.work", "go 1.26\nuse .\nuse ./lib\n");
    project.write("lib/go.mod", "module example.com/wrong\n").write("lib/lib.go", OPAQUE_CALLEE);
    // Too large to be read whole.
    for (int i = 0; i <= 300; i++) {
      project.write("many/f" + i + ".go", "package many\n");
    }
    editor.initialize("", "");
    editor.open("a.go", CALLER.replace("/m/lib", "/lib"));
    editor.awaitRules("a.go", "must-free");
    project.write("lib/go.mod", "module example.com/lib\n");
    editor.awaitRules("a.go");
  }

  @Test
  void anEditCountsUnderTheNameThatALinkGivesItsFile() throws IOException {
    project.write("lib/lib.go", CALLEE);
    Files.createSymbolicLink(project.root.resolveSibling("link"), project.root);
    editor.initialize("", "");
    editor.open("a.go", CALLER);
    editor.open("../link/lib/lib.go", CALLEE);
    editor.awaitRules("a.go", "must-free");
    editor.replace("../link/lib/lib.go", "func", "//go:noinline\nfunc");
    editor.awaitRules("a.go");
  }

  @Test
  void followsAFileThatAppearsBesideAnOpenOne() throws IOException {
    editor.initialize("", "");
    editor.open("a.go", CALLER.replace("lib.IsOdd", "IsOdd"));
    editor.awaitRules("a.go", "must-free");
    project.write("b.go", OPAQUE_CALLEE.replace("package lib", "package p"));
    editor.awaitRules("a.go");
  }
}

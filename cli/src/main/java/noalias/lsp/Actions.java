package noalias.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import noalias.check.FixedFile;
import noalias.check.suppress.IgnoreComment;
import noalias.finding.Finding;
import noalias.fix.Edit;
import noalias.fix.Fix;
import noalias.git.LineDiff;
import noalias.git.Lines;
import noalias.source.SourceText;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ResourceOperation;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;

/** Quick fixes, "fix all" and "ignore here". */
final class Actions {
  private static final String FIX_ALL = CodeActionKind.SourceFixAll + "." + Diagnostics.SOURCE;

  static final List<String> KINDS = List.of(CodeActionKind.QuickFix, FIX_ALL);

  private final OpenFile file;
  private final Document document;
  private final Function<SourceText, Document> documents;
  private final Initialization client;

  Actions(OpenFile file, Function<SourceText, Document> documents, Initialization client) {
    this.file = file;
    this.document = file.document();
    this.documents = documents;
    this.client = client;
  }

  /** For the findings on the lines of a range; {@code only} limits the kinds. */
  List<Either<Command, CodeAction>> offer(Range range, @Nullable List<String> only) {
    if (!client.takesActionLiterals() && !client.appliesEdits()) {
      return List.of();
    }
    List<Finding> here = new ArrayList<>();
    for (Finding finding : file.check().findings()) {
      int line = document.position(finding.start()).getLine();
      if (range.getStart().getLine() <= line && line <= range.getEnd().getLine()) {
        here.add(finding);
      }
    }
    List<CodeAction> actions = new ArrayList<>();
    boolean any = only == null || only.isEmpty();
    if (any || isAmong(CodeActionKind.QuickFix, only)) {
      here.forEach(finding -> addFix(finding, actions));
      here.forEach(finding -> addIgnore(finding, actions));
    }
    // Editors ask at every move of the cursor, which is too often to fix the whole file.
    if (any ? !here.isEmpty() : isAmong(FIX_ALL, only)) {
      addFixAll(actions);
    }
    return actions.stream().map(this::inClientsForm).toList();
  }

  private Either<Command, CodeAction> inClientsForm(CodeAction action) {
    return client.takesActionLiterals()
        ? Either.forRight(action)
        : Either.forLeft(
            new Command(action.getTitle(), Server.APPLY_EDIT, List.of(action.getEdit())));
  }

  private static boolean isAmong(String kind, @Nullable List<String> kinds) {
    return kinds != null && kinds.stream().anyMatch(asked -> (kind + ".").startsWith(asked + "."));
  }

  private void addFix(Finding finding, List<CodeAction> actions) {
    Fix fix = file.check().analysis().source().error() == null ? finding.fix() : null;
    if (fix != null) {
      String title = Character.toUpperCase(fix.title().charAt(0)) + fix.title().substring(1);
      CodeAction action =
          quickFix(
              fix.safe() ? title : title + " (unsafe: " + fix.risk() + ")",
              finding,
              Map.of(fix.textOr(finding.text()), fix.edits()));
      action.setIsPreferred(fix.safe());
      actions.add(action);
    }
  }

  private void addIgnore(Finding finding, List<CodeAction> actions) {
    Edit edit = IgnoreComment.of(finding);
    if (edit != null) {
      actions.add(
          quickFix(
              "Ignore " + finding.rule().id() + " here",
              finding,
              Map.of(finding.text(), List.of(edit))));
    }
  }

  private void addFixAll(List<CodeAction> actions) {
    Map<SourceText, List<Edit>> edits = new LinkedHashMap<>();
    for (FixedFile fixed : file.fixAll()) {
      edits.put(fixed.original(), editsOf(fixed));
    }
    if (!edits.isEmpty()) {
      actions.add(action("Fix all of noalias's findings in this file", FIX_ALL, edits));
    }
  }

  /** Line by line, so that the cursor and marks stay where nothing changes. */
  private static List<Edit> editsOf(FixedFile fixed) {
    SourceText text = fixed.original();
    List<Edit> edits = new ArrayList<>();
    for (AbstractDelta<String> delta :
        LineDiff.of(Lines.split(text.bytes()), Lines.split(fixed.fixed().bytes())).getDeltas()) {
      int start = text.lineStart(delta.getSource().getPosition() + 1);
      int length = String.join("", delta.getSource().getLines()).getBytes(UTF_8).length;
      edits.add(new Edit(start, start + length, String.join("", delta.getTarget().getLines())));
    }
    return edits;
  }

  private CodeAction quickFix(String title, Finding finding, Map<SourceText, List<Edit>> edits) {
    CodeAction action = action(title, CodeActionKind.QuickFix, edits);
    action.setDiagnostics(List.of(Diagnostics.of(finding, document)));
    return action;
  }

  private CodeAction action(String title, String kind, Map<SourceText, List<Edit>> edits) {
    List<Either<TextDocumentEdit, ResourceOperation>> withVersions = new ArrayList<>();
    Map<String, List<TextEdit>> without = new HashMap<>();
    for (Map.Entry<SourceText, List<Edit>> entry : edits.entrySet()) {
      Document target = documents.apply(entry.getKey());
      List<TextEdit> changes =
          entry.getValue().stream()
              .map(edit -> new TextEdit(target.range(edit.start(), edit.end()), edit.replacement()))
              .toList();
      var version = new VersionedTextDocumentIdentifier(target.uri(), target.version());
      withVersions.add(Either.forLeft(new TextDocumentEdit(version, changes)));
      without.put(target.uri(), changes);
    }
    CodeAction action = new CodeAction(title);
    action.setKind(kind);
    // With versions, the editor refuses an edit once the text has changed.
    action.setEdit(
        client.checksVersions() ? new WorkspaceEdit(withVersions) : new WorkspaceEdit(without));
    return action;
  }
}

package noalias.lsp;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.GeneralClientCapabilities;
import org.eclipse.lsp4j.HoverCapabilities;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InlayHintWorkspaceCapabilities;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.PositionEncodingKind;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;

/** What the client says of itself at the start, and what the server answers. */
final class Initialization {
  private final InitializeParams params;
  private final Optional<WorkspaceClientCapabilities> workspace;

  Initialization(InitializeParams params) {
    this.params = params;
    this.workspace = capability(ClientCapabilities::getWorkspace);
  }

  /** Whether columns count UTF-8 bytes, and not UTF-16 units. */
  boolean countsBytes() {
    return capability(ClientCapabilities::getGeneral)
        .map(GeneralClientCapabilities::getPositionEncodings)
        .orElse(List.of())
        .contains(PositionEncodingKind.UTF8);
  }

  boolean showsMarkdown() {
    return capability(ClientCapabilities::getTextDocument)
        .map(TextDocumentClientCapabilities::getHover)
        .map(HoverCapabilities::getContentFormat)
        .orElse(List.of())
        .contains(MarkupKind.MARKDOWN);
  }

  /** Whether it takes edits that name their version. Either capability says so. */
  boolean checksVersions() {
    return workspace
        .map(WorkspaceClientCapabilities::getWorkspaceEdit)
        .map(
            edit ->
                Boolean.TRUE.equals(edit.getDocumentChanges())
                    || edit.getResourceOperations() != null)
        .orElse(false);
  }

  boolean refreshesHints() {
    return workspace
        .map(WorkspaceClientCapabilities::getInlayHint)
        .map(InlayHintWorkspaceCapabilities::getRefreshSupport)
        .orElse(false);
  }

  /** The client's process. In a container its id may name nothing, which says nothing. */
  Optional<ProcessHandle> process() {
    Integer id = params.getProcessId();
    return id == null ? Optional.empty() : ProcessHandle.of(id);
  }

  @SuppressWarnings("deprecation") // Clients without folders still send only the root.
  List<WorkspaceFolder> folders() {
    if (params.getWorkspaceFolders() != null) {
      return params.getWorkspaceFolders();
    }
    String root = params.getRootUri();
    return root == null ? List.of() : List.of(new WorkspaceFolder(root, ""));
  }

  InitializeResult reply() {
    TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
    sync.setOpenClose(true);
    sync.setChange(TextDocumentSyncKind.Incremental);
    WorkspaceFoldersOptions folders = new WorkspaceFoldersOptions();
    folders.setSupported(true);
    folders.setChangeNotifications(true);

    ServerCapabilities offered = new ServerCapabilities();
    offered.setPositionEncoding(
        countsBytes() ? PositionEncodingKind.UTF8 : PositionEncodingKind.UTF16);
    offered.setTextDocumentSync(sync);
    offered.setHoverProvider(true);
    offered.setInlayHintProvider(true);
    offered.setCodeActionProvider(new CodeActionOptions(Actions.KINDS));
    offered.setWorkspace(new WorkspaceServerCapabilities(folders));
    return new InitializeResult(offered, new ServerInfo(Diagnostics.SOURCE));
  }

  private <T> Optional<T> capability(Function<ClientCapabilities, T> part) {
    return Optional.ofNullable(params.getCapabilities()).map(part);
  }
}

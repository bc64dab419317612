package noalias.lsp;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.ExecuteCommandOptions;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.PositionEncodingKind;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;
import org.jspecify.annotations.Nullable;

/**
 * What the client says of itself at the start, and what the server answers. Only what matters here
 * is read: the protocol has servers ignore values that they do not know, and LSP4J refuses them.
 *
 * @param processFlag the id from {@code --clientProcessId}, if that was given
 */
record Initialization(JsonObject params, @Nullable Long processFlag) {
  private static final JsonPrimitive TRUE = new JsonPrimitive(true);

  /** Whether columns count UTF-8 bytes, and not UTF-16 units. */
  boolean countsBytes() {
    return lists("general.positionEncodings", PositionEncodingKind.UTF8);
  }

  boolean showsMarkdown() {
    return lists("textDocument.hover.contentFormat", MarkupKind.MARKDOWN);
  }

  /** Whether it takes edits that name their version. Either capability says so. */
  boolean checksVersions() {
    return capability("workspace.workspaceEdit.documentChanges").equals(TRUE)
        || capability("workspace.workspaceEdit.resourceOperations").isJsonArray();
  }

  boolean refreshesHints() {
    return capability("workspace.inlayHint.refreshSupport").equals(TRUE);
  }

  /** Whether a code action may carry its edit. Otherwise it can only be a command. */
  boolean takesActionLiterals() {
    return capability("textDocument.codeAction.codeActionLiteralSupport").isJsonObject();
  }

  boolean appliesEdits() {
    return capability("workspace.applyEdit").equals(TRUE);
  }

  /** The client's process. In a container its id may name nothing, which says nothing. */
  Optional<ProcessHandle> process() {
    if (at(params, "processId") instanceof JsonPrimitive id && id.isNumber()) {
      return ProcessHandle.of(id.getAsLong());
    }
    return processFlag == null ? Optional.empty() : ProcessHandle.of(processFlag);
  }

  JsonElement options() {
    return at(params, "initializationOptions");
  }

  /** Their URIs. Clients without folders send only the root. */
  List<String> folders() {
    List<JsonElement> uris = new ArrayList<>();
    if (at(params, "workspaceFolders") instanceof JsonArray folders) {
      folders.forEach(folder -> uris.add(at(folder, "uri")));
    } else {
      uris.add(at(params, "rootUri"));
    }
    return uris.stream()
        .filter(JsonElement::isJsonPrimitive)
        .map(JsonElement::getAsString)
        .toList();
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
    if (takesActionLiterals()) {
      offered.setCodeActionProvider(new CodeActionOptions(Actions.KINDS));
    } else if (appliesEdits()) {
      offered.setCodeActionProvider(true);
      offered.setExecuteCommandProvider(new ExecuteCommandOptions(List.of(Server.APPLY_EDIT)));
    }
    offered.setWorkspace(new WorkspaceServerCapabilities(folders));
    return new InitializeResult(offered, new ServerInfo(Diagnostics.SOURCE));
  }

  private boolean lists(String path, String value) {
    return capability(path) instanceof JsonArray values
        && values.contains(new JsonPrimitive(value));
  }

  private JsonElement capability(String path) {
    return at(params, "capabilities." + path);
  }

  /** JSON's null if something on the way is missing. */
  private static JsonElement at(JsonElement root, String path) {
    JsonElement at = root;
    for (String name : path.split("\\.", -1)) {
      at =
          at instanceof JsonObject object && object.has(name)
              ? object.get(name)
              : JsonNull.INSTANCE;
    }
    return at;
  }
}

package noalias.lsp;

import com.google.gson.JsonObject;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;

/** What the server asks of its client. LSP4J's own interface is ten times as much to reflect on. */
interface Editor {
  @JsonNotification("textDocument/publishDiagnostics")
  void publishDiagnostics(PublishDiagnosticsParams diagnostics);

  @JsonNotification("window/showMessage")
  void showMessage(MessageParams message);

  @JsonNotification("window/logMessage")
  void logMessage(MessageParams message);

  @JsonRequest("workspace/applyEdit")
  CompletableFuture<JsonObject> applyEdit(JsonObject edit);

  @JsonRequest("workspace/inlayHint/refresh")
  CompletableFuture<Void> refreshInlayHints();
}

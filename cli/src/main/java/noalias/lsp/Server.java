package noalias.lsp;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import noalias.command.Invocation;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.jspecify.annotations.Nullable;

/** The messages that the server takes. It runs on the reading thread, and only queues work. */
public final class Server {
  /** The command that stands for a code action. Its argument is the action's edit. */
  static final String APPLY_EDIT = Diagnostics.SOURCE + ".applyEdit";

  private final WorkQueue workQueue;
  private final Invocation invocation;
  private final @Nullable Long clientProcess;
  private final Supplier<Editor> editor;

  /** By URI, as the client has them now, which may be ahead of the session. */
  private final Map<String, Document> documents = new ConcurrentHashMap<>();

  private @Nullable Session session;
  private volatile boolean shutDown;

  Server(
      WorkQueue workQueue,
      Invocation invocation,
      @Nullable Long clientProcess,
      Supplier<Editor> editor) {
    this.workQueue = workQueue;
    this.invocation = invocation;
    this.clientProcess = clientProcess;
    this.editor = editor;
  }

  /** As the protocol asks: 1 unless the client shut the server down first. */
  int exitStatus() {
    return shutDown ? 0 : 1;
  }

  @JsonRequest("initialize")
  public CompletableFuture<InitializeResult> initialize(JsonObject params) {
    if (session != null) {
      throw refusal(ResponseErrorCode.InvalidRequest, "the server is initialized already");
    }
    Initialization initialization = new Initialization(params, clientProcess);
    Session begun =
        new Session(initialization, editor.get(), invocation.environment(), workQueue::end);
    session = begun;
    workQueue.begin(begun);
    tell(running -> running.configure(initialization.options()));
    return CompletableFuture.completedFuture(initialization.reply());
  }

  @JsonRequest("shutdown")
  public CompletableFuture<@Nullable Object> shutdown() {
    Session running = running();
    shutDown = true;
    return workQueue.answer(
        () -> {
          running.stop();
          return null;
        });
  }

  @JsonNotification("exit")
  public void exit() {
    workQueue.end();
  }

  @JsonNotification("textDocument/didOpen")
  public void didOpen(DidOpenTextDocumentParams params) {
    TextDocumentItem item = params.getTextDocument();
    Path path = Document.pathOf(item.getUri());
    if (path != null && path.toString().endsWith(".go")) {
      boolean utf8 = running().initialization().countsBytes();
      put(new Document(item.getUri(), path, item.getVersion(), item.getText(), utf8));
    }
  }

  @JsonNotification("textDocument/didChange")
  public void didChange(DidChangeTextDocumentParams params) {
    Document document = documents.get(params.getTextDocument().getUri());
    if (document != null) {
      put(document.changed(params.getTextDocument().getVersion(), params.getContentChanges()));
    }
  }

  @JsonNotification("textDocument/didClose")
  public void didClose(DidCloseTextDocumentParams params) {
    Document document = documents.remove(params.getTextDocument().getUri());
    if (document != null) {
      tell(running -> running.close(document));
    }
  }

  @JsonNotification("workspace/didChangeWatchedFiles")
  public void didChangeWatchedFiles(JsonObject params) {
    tell(Session::lookAround);
  }

  @JsonNotification("workspace/didChangeWorkspaceFolders")
  public void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams params) {
    tell(running -> running.changeFolders(params.getEvent()));
  }

  @JsonNotification("workspace/didChangeConfiguration")
  public void didChangeConfiguration(JsonObject params) {
    tell(running -> running.configure(params.get("settings")));
  }

  @JsonRequest("textDocument/hover")
  public CompletableFuture<@Nullable Hover> hover(HoverParams params) {
    Session running = running();
    boolean markdown = running.initialization().showsMarkdown();
    Document asked = documents.get(params.getTextDocument().getUri());
    return workQueue.answer(
        () -> {
          OpenFile file = asked == null ? null : running.checked(asked);
          return file == null ? null : Hovers.at(file, params.getPosition(), markdown);
        });
  }

  @JsonRequest("textDocument/inlayHint")
  public CompletableFuture<List<InlayHint>> inlayHint(InlayHintParams params) {
    Session running = running();
    return ask(
        params.getTextDocument(),
        (asked, checkpoint) -> running.hints(asked, params.getRange(), checkpoint));
  }

  @JsonRequest("textDocument/codeAction")
  public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
    Session running = running();
    return ask(
        params.getTextDocument(),
        (asked, checkpoint) -> {
          OpenFile file = running.checked(asked);
          return file == null
              ? List.of()
              : new Actions(file, running::documentOf, running.initialization())
                  .offer(params.getRange(), params.getContext().getOnly());
        });
  }

  @JsonRequest("workspace/executeCommand")
  public CompletableFuture<@Nullable Object> executeCommand(ExecuteCommandParams params) {
    List<Object> arguments = params.getArguments();
    if (!running().initialization().appliesEdits()
        || !params.getCommand().equals(APPLY_EDIT)
        || arguments == null
        || arguments.size() != 1
        || !(arguments.get(0) instanceof JsonObject edit)) {
      throw refusal(ResponseErrorCode.InvalidParams, "no code action has this command");
    }
    JsonObject request = new JsonObject();
    request.add("edit", edit);
    return editor.get().applyEdit(request).thenApply(answer -> null);
  }

  private void put(Document document) {
    documents.put(document.uri(), document);
    tell(running -> running.put(document));
  }

  private void tell(Consumer<Session> news) {
    Session running = running();
    workQueue.add(() -> news.accept(running));
  }

  /** For answers that are of no use, or do harm, once the text has changed. */
  private <T> CompletableFuture<List<T>> ask(
      TextDocumentIdentifier id, BiFunction<Document, Runnable, List<T>> question) {
    Document asked = documents.get(id.getUri());
    return workQueue.answer(
        () -> {
          requireCurrent(asked);
          List<T> answer =
              asked == null ? List.of() : question.apply(asked, () -> requireCurrent(asked));
          requireCurrent(asked);
          return answer;
        });
  }

  private void requireCurrent(@Nullable Document document) {
    if (document != null && !document.equals(documents.get(document.uri()))) {
      throw refusal(ResponseErrorCode.ContentModified, "the text has changed");
    }
  }

  private Session running() {
    if (session == null) {
      throw refusal(ResponseErrorCode.ServerNotInitialized, "initialize must come first");
    } else if (shutDown) {
      throw refusal(ResponseErrorCode.InvalidRequest, "the server has shut down");
    }
    return session;
  }

  private static ResponseErrorException refusal(ResponseErrorCode code, String message) {
    return new ResponseErrorException(new ResponseError(code, message, null));
  }
}

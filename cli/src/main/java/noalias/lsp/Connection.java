package noalias.lsp;

import com.google.gson.JsonDeserializer;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import noalias.command.Invocation;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.jsonrpc.MessageConsumer;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.json.JsonRpcMethod;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageConsumer;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageProducer;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Message;
import org.eclipse.lsp4j.jsonrpc.messages.MessageIssue;
import org.eclipse.lsp4j.jsonrpc.messages.RequestMessage;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseMessage;
import org.eclipse.lsp4j.jsonrpc.services.ServiceEndpoints;
import org.eclipse.lsp4j.jsonrpc.validation.ReflectiveMessageValidator;
import org.jspecify.annotations.Nullable;

/** Joins the server to two streams, and sees to it that a faulty message gets its error. */
final class Connection {
  private static final Logger LIBRARY_LOG = Logger.getLogger("org.eclipse.lsp4j");

  /** The diagnostics that come along are every server's, and may hold values that LSP4J refuses. */
  private static final JsonDeserializer<CodeActionContext> ONLY_KINDS =
      (sent, type, gson) -> {
        String[] only = gson.deserialize(sent.getAsJsonObject().get("only"), String[].class);
        return new CodeActionContext(List.of(), only == null ? null : Arrays.asList(only));
      };

  private static final Pattern LENGTH = Pattern.compile("(?is).*content-length");

  private final Invocation invocation;
  private final WorkQueue workQueue = new WorkQueue();
  private final Server server;
  private final MessageJsonHandler json;
  private final MessageConsumer out;
  private final RemoteEndpoint endpoint;

  Connection(Invocation invocation, @Nullable Long clientProcess) {
    // It warns of every cancellation that comes too late, and editors log stderr as errors.
    LIBRARY_LOG.setLevel(Level.SEVERE);
    this.invocation = invocation;
    server = new Server(workQueue, invocation, clientProcess, this::editor);
    Map<String, JsonRpcMethod> methods = new HashMap<>();
    methods.putAll(ServiceEndpoints.getSupportedMethods(Server.class));
    methods.putAll(ServiceEndpoints.getSupportedMethods(Editor.class));
    json =
        new MessageJsonHandler(
            methods, gson -> gson.registerTypeAdapter(CodeActionContext.class, ONLY_KINDS));
    out = new StreamMessageConsumer(new Replies(), json);
    endpoint = new RemoteEndpoint(out, ServiceEndpoints.toEndpoint(server));
    endpoint.setJsonHandler(json);
    json.setMethodProvider(endpoint);
  }

  /** Works on this thread until the client leaves, and returns the exit status. */
  int serve() {
    Thread reader = new Thread(this::read, "noalias-lsp-reader");
    reader.setDaemon(true);
    reader.start();
    workQueue.run();
    return server.exitStatus();
  }

  private Editor editor() {
    return ServiceEndpoints.toServiceObject(endpoint, Editor.class);
  }

  private void read() {
    try {
      new Messages().listen(this::take);
    } finally {
      workQueue.end();
    }
  }

  /**
   * LSP4J would only log the first two faults, overlook the third, and take the last for its own.
   */
  private void take(@Nullable Message message) {
    if (message == null) {
      refuseUnread("the message is empty");
    } else if (message instanceof ResponseMessage stray
        && stray.getError() == null
        && endpoint.resolveMethod(stray.getId()) == null) {
      refuse(stray.getRawId(), ResponseErrorCode.InvalidRequest, "a request needs a method");
    } else if (message instanceof RequestMessage unknown && !isRequest(unknown.getMethod())) {
      refuse(
          unknown.getRawId(),
          ResponseErrorCode.MethodNotFound,
          "no request is called " + unknown.getMethod());
    } else if (message instanceof RequestMessage request
        && request.getParams() == null
        && takesParameters(request.getMethod())) {
      refuse(request.getRawId(), ResponseErrorCode.InvalidParams, "the parameters are missing");
    } else {
      new ReflectiveMessageValidator(endpoint).consume(message);
    }
  }

  private boolean isRequest(String name) {
    JsonRpcMethod method = json.getJsonRpcMethod(name);
    return method != null && !method.isNotification();
  }

  private boolean takesParameters(String name) {
    JsonRpcMethod method = json.getJsonRpcMethod(name);
    return method != null && method.getParameterTypes().length > 0;
  }

  /** LSP4J answers only a request whose id it has read. */
  private void reportIssues(@Nullable Message message, List<MessageIssue> issues) {
    if (message instanceof RequestMessage || message instanceof ResponseMessage) {
      endpoint.handle(message, issues);
    } else if (message == null
        || issues.get(0).getIssueCode() == ResponseErrorCode.ParseError.getValue()) {
      refuseUnread(issues.get(0).getText());
    } else {
      invocation.say("ignored a notification: " + issues.get(0).getText());
    }
  }

  private void refuseUnread(String reason) {
    refuse(null, ResponseErrorCode.ParseError, reason);
  }

  private void refuse(@Nullable Either<String, Number> id, ResponseErrorCode code, String reason) {
    ResponseMessage response = new ResponseMessage();
    response.setRawId(id);
    response.setError(new ResponseError(code, reason, null));
    out.consume(response);
  }

  private final class Replies extends ByteArrayOutputStream {
    @Override
    public synchronized void flush() {
      invocation.out().writeBytes(toByteArray());
      reset();
    }
  }

  private final class Messages extends StreamMessageProducer {
    Messages() {
      super(new BufferedInputStream(invocation.in()), json, Connection.this::reportIssues);
    }

    @Override
    protected void fireError(Throwable error) {
      refuseUnread("not a JSON-RPC message: " + error.getMessage());
    }

    /**
     * A header's name has any case, as in HTTP. After a message with a wrong length, what is left
     * of it precedes the next header.
     */
    @Override
    protected void parseHeader(String line, Headers headers) {
      Matcher length = LENGTH.matcher(line);
      super.parseHeader(
          length.lookingAt() ? CONTENT_LENGTH_HEADER + line.substring(length.end()) : line,
          headers);
    }
  }
}

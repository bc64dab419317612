package noalias.lsp;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import noalias.analysis.Crash;
import noalias.command.CommandException;
import noalias.config.Problem;
import noalias.config.ProblemException;
import noalias.load.disk.Disk;
import noalias.source.SourceText;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.WorkspaceFoldersChangeEvent;
import org.jspecify.annotations.Nullable;

/** The open files, and the work of keeping what the editor shows of them current. */
final class Session implements WorkQueue.Chores {
  /** The other open files wait this long after an edit, so that they do not hold up the next. */
  private static final long PAUSE_NANOS = 40_000_000;

  /** A large profile is matched to the code again only once the typing has stopped this long. */
  private static final long REST_NANOS = 500_000_000;

  private final Initialization initialization;
  private final Publisher publisher;
  private final Map<String, String> environment;
  private final Runnable end;
  private final Optional<ProcessHandle> client;
  private final Set<Path> folders = new HashSet<>();
  private final Map<Path, FolderView> views = new HashMap<>();
  private final Map<Path, Document> documents = new HashMap<>();

  /** The files to check again, the one edited last at the front. */
  private final Deque<Path> stale = new ArrayDeque<>();

  private @Nullable Document edited;
  private long pauseEnds = System.nanoTime();
  private EditorSettings settings = EditorSettings.DEFAULT;

  Session(
      Initialization initialization, Editor editor, Map<String, String> environment, Runnable end) {
    this.initialization = initialization;
    this.publisher = new Publisher(editor, initialization.refreshesHints());
    this.environment = environment;
    this.end = end;
    this.client = initialization.process();
    folders.addAll(pathsOf(initialization.folders()));
  }

  Initialization initialization() {
    return initialization;
  }

  void put(Document document) {
    documents.put(document.path(), document);
    views.values().removeIf(view -> !view.absorb(document));
    checkAllAgain();
    stale.remove(document.path());
    stale.addFirst(document.path());
    edited = document;
    pauseEnds = System.nanoTime() + PAUSE_NANOS;
  }

  void close(Document document) {
    documents.remove(document.path());
    publisher.clear(document);
    startOver();
  }

  void stop() {
    documents.clear();
    startOver();
  }

  void changeFolders(WorkspaceFoldersChangeEvent event) {
    folders.removeAll(pathsOf(event.getRemoved().stream().map(WorkspaceFolder::getUri).toList()));
    folders.addAll(pathsOf(event.getAdded().stream().map(WorkspaceFolder::getUri).toList()));
    startOver();
  }

  void configure(@Nullable Object sent) {
    try {
      EditorSettings read = EditorSettings.read(sent);
      if (read != null) {
        settings = read;
        startOver();
      }
    } catch (ProblemException faulty) {
      publisher.warn(faulty.problem());
    }
  }

  /** Null if the file is not one to report on, or cannot be checked. */
  @Nullable OpenFile checked(Document document) {
    catchUp();
    return checked(document, () -> {});
  }

  private void catchUp() {
    for (FolderView view : views.values()) {
      if (view.isBehind()) {
        view.catchUp();
        checkAllAgain();
      }
    }
  }

  private boolean isBehind() {
    return views.values().stream().anyMatch(FolderView::isBehind);
  }

  private @Nullable OpenFile checked(Document document, Runnable checkpoint) {
    boolean due = stale.remove(document.path());
    OpenFile file = null;
    try {
      FolderView view = views.computeIfAbsent(folderOf(document), this::view);
      file = view.check(document, checkpoint);
      if (due) {
        publisher.diagnose(document, file == null ? List.of() : Diagnostics.of(file));
        publisher.tell(document, view.problems(), view.notices());
      }
    } catch (CancellationException putOff) {
      throw putOff;
    } catch (CommandException | ProblemException refused) {
      fail(document, String.valueOf(refused.getMessage()));
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError crash) {
      fail(document, Crash.describe(crash));
    }
    return file;
  }

  /** The open file that has this text, or else the text as it is saved. */
  Document documentOf(SourceText text) {
    for (Document document : documents.values()) {
      if (document.bytes() == text.bytes()) {
        return document;
      }
    }
    return Document.saved(text, initialization.countsBytes());
  }

  List<InlayHint> hints(Document document, Range range, Runnable checkpoint) {
    List<InlayHint> hints = hintsOf(checked(document), range, checkpoint);
    publisher.showed(document, range, hints);
    return hints;
  }

  @Override
  public long doOne(BooleanSupplier waits) {
    Document document = stale.isEmpty() ? null : documents.get(stale.getFirst());
    long pause = pauseEnds - System.nanoTime();
    if (document == null && !isBehind()) {
      return Long.MAX_VALUE;
    } else if (document == null) {
      if (pause + REST_NANOS <= 0) {
        catchUp();
      }
      return Math.max(0, pause + REST_NANOS);
    }
    if (pause > 0 && !document.equals(edited)) {
      return pause;
    }
    Runnable giveWay =
        () -> {
          if (waits.getAsBoolean() && !document.equals(edited)) {
            throw new CancellationException();
          }
        };
    try {
      OpenFile file = checked(document, giveWay);
      if (!isBehind()) {
        publisher.refreshHintsIfChanged(document, range -> hintsOf(file, range, giveWay));
      }
    } catch (CancellationException putOff) {
      stale.addFirst(document.path());
    }
    return 0;
  }

  @Override
  public void lookAround() {
    if (client.isPresent() && !client.get().isAlive()) {
      end.run();
    } else if (views.values().removeIf(FolderView::isOutdated)) {
      checkAllAgain();
    }
  }

  private List<InlayHint> hintsOf(@Nullable OpenFile file, Range range, Runnable checkpoint) {
    return file != null && settings.inlayHints()
        ? Hints.within(range, file, checkpoint)
        : List.of();
  }

  private void fail(Document document, String message) {
    publisher.diagnose(document, List.of());
    publisher.tell(document, List.of(Problem.in(document.path(), message)), List.of());
  }

  private void startOver() {
    views.clear();
    checkAllAgain();
  }

  private void checkAllAgain() {
    Set<Path> order = new LinkedHashSet<>(stale);
    order.addAll(documents.keySet());
    order.retainAll(documents.keySet());
    stale.clear();
    stale.addAll(order);
  }

  private FolderView view(Path folder) {
    List<Document> own = new ArrayList<>(documents.values());
    own.removeIf(document -> !folderOf(document).equals(folder));
    return new FolderView(folder, own, documents.values(), settings, environment);
  }

  /** The innermost workspace folder that holds it, or else its module. */
  private Path folderOf(Document document) {
    Path directory = Disk.parent(document.path());
    for (Path folder = directory; folder != null; folder = folder.getParent()) {
      if (folders.contains(folder)) {
        return folder;
      }
    }
    Path module = Disk.findUpward(directory, "go.mod");
    return module == null ? directory : Disk.parent(module);
  }

  private static List<Path> pathsOf(List<String> uris) {
    List<Path> paths = new ArrayList<>();
    for (String uri : uris) {
      Path path = Document.pathOf(uri);
      if (path != null) {
        paths.add(path);
      }
    }
    return paths;
  }
}

package noalias.lsp;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import noalias.config.Problem;
import noalias.terminal.Printable;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;

/** Tells the editor what is news to it, and nothing twice. */
final class Publisher {
  private final Editor editor;
  private final boolean refreshesHints;
  private final Map<String, PublishDiagnosticsParams> published = new HashMap<>();
  private final Map<String, ShownHints> hints = new HashMap<>();
  private final Map<String, List<Problem>> standing = new HashMap<>();
  private final Set<String> said = new HashSet<>();

  private record ShownHints(Document document, Map<Range, List<InlayHint>> byRange) {}

  Publisher(Editor editor, boolean refreshesHints) {
    this.editor = editor;
    this.refreshesHints = refreshesHints;
  }

  void diagnose(Document document, List<Diagnostic> diagnostics) {
    PublishDiagnosticsParams news =
        new PublishDiagnosticsParams(document.uri(), diagnostics, document.version());
    if (!news.equals(published.put(document.uri(), news))) {
      editor.publishDiagnostics(news);
    }
  }

  void clear(Document document) {
    published.remove(document.uri());
    hints.remove(document.uri());
    standing.remove(document.uri());
    editor.publishDiagnostics(new PublishDiagnosticsParams(document.uri(), List.of()));
  }

  void showed(Document document, Range range, List<InlayHint> within) {
    ShownHints shown = hints.get(document.uri());
    if (shown == null || !shown.document().equals(document)) {
      shown = new ShownHints(document, new HashMap<>());
      hints.put(document.uri(), shown);
    }
    shown.byRange().put(range, within);
  }

  /** An editor asks again by itself after it edits the file, and for no other reason. */
  void refreshHintsIfChanged(Document document, Function<Range, List<InlayHint>> current) {
    ShownHints shown = hints.get(document.uri());
    if (refreshesHints
        && shown != null
        && shown.document().equals(document)
        && shown.byRange().entrySet().stream()
            .anyMatch(part -> !part.getValue().equals(current.apply(part.getKey())))) {
      hints.clear();
      var unused = editor.refreshInlayHints();
    }
  }

  /** A problem is told when the first file has it, and again if it was mended in between. */
  void tell(Document document, List<Problem> problems, List<String> notices) {
    for (Problem problem : problems) {
      if (standing.values().stream().noneMatch(known -> known.contains(problem))) {
        warn(problem);
      }
    }
    standing.put(document.uri(), problems);
    for (String notice : notices) {
      if (said.add(notice)) {
        editor.logMessage(new MessageParams(MessageType.Info, notice));
      }
    }
  }

  void warn(Problem problem) {
    String message = Diagnostics.SOURCE + ": " + Printable.of(problem.describe(Path::toString));
    editor.showMessage(new MessageParams(MessageType.Warning, message));
  }
}

package noalias.load;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import noalias.load.header.FileHeader;
import noalias.source.SourceText;
import noalias.syntax.SourceFile;

/**
 * The texts that have replaced some of a loader's buffers since it selected its files. It is
 * immutable, so that one loader can serve the analyses of many versions.
 */
public final class UnsavedTexts {
  public static final UnsavedTexts NONE = new UnsavedTexts(Map.of());

  /** A file that is in several builds has a tree for each, as it has when read from the disk. */
  private static final class Text {
    final SourceText text;
    final Map<GoFile, SourceFile> parsed = new ConcurrentHashMap<>();

    Text(SourceText text) {
      this.text = text;
    }
  }

  private final Map<Path, Text> texts;

  private UnsavedTexts(Map<Path, Text> texts) {
    this.texts = texts;
  }

  public SourceFile sourceOf(GoFile file) {
    Text edited = texts.isEmpty() ? null : texts.get(file.path());
    return edited == null
        ? file.source()
        : edited.parsed.computeIfAbsent(file, same -> same.parse(edited.text));
  }

  /** The import paths of a file, from its header alone. */
  public List<String> importsOf(GoFile file) {
    Text edited = texts.isEmpty() ? null : texts.get(file.path());
    return (edited == null ? file.header() : new FileHeader(edited.text.bytes(), tag -> true))
        .imports();
  }

  UnsavedTexts with(SourceText text) {
    Map<Path, Text> more = new HashMap<>(texts);
    more.put(text.path(), new Text(text));
    return new UnsavedTexts(more);
  }

  public boolean has(Path file) {
    return texts.containsKey(file);
  }
}

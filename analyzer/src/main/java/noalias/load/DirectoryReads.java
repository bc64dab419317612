package noalias.load;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import noalias.load.disk.Disk;
import noalias.load.header.FileHeader;
import noalias.syntax.SourceFile;
import noalias.syntax.TopLevel;

/**
 * Notes what the analysis asks about the Go files of one directory. A declaration is only ever
 * reached by its name, by a search for a word, or by a walk over them all. Threads may share one.
 */
public final class DirectoryReads {
  private final Set<String> named = ConcurrentHashMap.newKeySet();
  private final Set<String> found = ConcurrentHashMap.newKeySet();
  private final Set<String> searched = ConcurrentHashMap.newKeySet();
  private final Map<Path, FileHeader> headers = new ConcurrentHashMap<>();
  private final Queue<SourceFile> outlines = new ConcurrentLinkedQueue<>();
  private volatile boolean listed;

  /** For a declaration or a method of any type, whether or not there is one by that name. */
  public void lookedUp(String name) {
    named.add(name);
  }

  public void searchedFor(String word) {
    searched.add(word);
  }

  public List<String> wordsSearched() {
    return List.copyOf(searched);
  }

  /** For a declaration in which a search has found its word. */
  public void found(TopLevel declaration) {
    named.addAll(declaration.names());
    found.add(DirectoryView.bodyOf(declaration));
  }

  public void listedAll() {
    listed = true;
  }

  void opened(Path file, FileHeader header) {
    headers.put(file, header);
  }

  void outlined(SourceFile file) {
    outlines.add(file);
  }

  /** What has been asked so far. */
  public DirectoryView view() {
    Set<String> bodies = new HashSet<>(found);
    Set<String> outlined = new HashSet<>();
    Set<String> withLines = new HashSet<>();
    for (SourceFile file : outlines) {
      String name = Disk.name(file.text().path());
      outlined.add(name);
      if (file.text().wasCited()) {
        withLines.add(name);
      }
      for (TopLevel declaration : file.declarations()) {
        if (declaration.depthRead() == TopLevel.Depth.WHOLE) {
          bodies.add(DirectoryView.bodyOf(declaration));
        }
      }
    }
    return new DirectoryView(listed, named, bodies, searched, outlined, withLines);
  }

  /** What the view shows of each file that was read, by the file's name. */
  public Map<String, DirectoryView.FileView> filesIn(DirectoryView view) {
    Map<Path, SourceFile> byPath = new HashMap<>();
    outlines.forEach(file -> byPath.put(file.text().path(), file));
    Map<String, DirectoryView.FileView> files = new HashMap<>();
    headers.forEach(
        (path, header) -> files.put(Disk.name(path), view.of(header, byPath.get(path))));
    return files;
  }
}

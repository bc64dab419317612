package noalias.load;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import noalias.load.disk.Disk;

/** Where one loader's files come from: the disk, with unsaved buffers laid over it. */
final class SourceStore {
  private final BuildContext context;
  private final Problems problems;
  private final Map<Path, byte[]> overlays;

  SourceStore(BuildContext context) {
    this(context, new Problems(context), new ConcurrentHashMap<>());
  }

  private SourceStore(BuildContext context, Problems problems, Map<Path, byte[]> overlays) {
    this.context = context;
    this.problems = problems;
    this.overlays = overlays;
  }

  /** The same files, for another build. */
  SourceStore in(BuildContext other) {
    return new SourceStore(other, problems, overlays);
  }

  BuildContext context() {
    return context;
  }

  Problems problems() {
    return problems;
  }

  void overlay(Path file, byte[] bytes) {
    overlays.put(file, bytes);
  }

  boolean exists(Path file) {
    return overlays.containsKey(file) || Files.exists(file);
  }

  byte[] read(Path file) throws IOException {
    byte[] overlay = overlays.isEmpty() ? null : overlays.get(file);
    return overlay != null ? overlay : Disk.read(file);
  }

  /** A directory's entries, and its buffers that were never saved. */
  List<Path> withOverlays(Path directory, List<Path> entries) {
    if (overlays.isEmpty()) {
      return entries;
    }
    List<Path> all = new ArrayList<>(entries);
    for (Path file : overlays.keySet()) {
      if (directory.equals(file.getParent()) && !entries.contains(file)) {
        all.add(file);
      }
    }
    return all;
  }
}

package noalias.lsp;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import noalias.config.Configurations;

/**
 * What some files and directories looked like when they were read. The server looks again itself,
 * since many editors watch no files, and none watches outside its folders.
 */
final class DiskStamps {
  /** What decides the build and the settings of the directories below it. */
  private static final List<String> GOVERNING =
      List.of("go.mod", "go.work", "vendor/modules.txt", Configurations.FILE_NAME);

  private final Map<Path, List<Object>> stamps = new ConcurrentHashMap<>();

  /** Call it before reading, so that no change slips in between. */
  void add(Path path) {
    stamps.computeIfAbsent(path, DiskStamps::stamp);
  }

  /** Absent files count too, since they may appear. */
  void addAbove(Path file) {
    for (Path folder = file.getParent(); folder != null; folder = folder.getParent()) {
      for (String name : GOVERNING) {
        add(folder.resolve(name));
      }
    }
  }

  boolean anyChanged() {
    for (Map.Entry<Path, List<Object>> entry : stamps.entrySet()) {
      if (!entry.getValue().equals(stamp(entry.getKey()))) {
        return true;
      }
    }
    return false;
  }

  private static List<Object> stamp(Path path) {
    try {
      BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
      return Arrays.asList(file.lastModifiedTime(), file.size(), file.fileKey());
    } catch (IOException absent) {
      return List.of();
    }
  }
}

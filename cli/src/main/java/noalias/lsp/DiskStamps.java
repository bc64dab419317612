package noalias.lsp;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import noalias.config.Configurations;
import noalias.load.disk.Disk;

/**
 * What some files and directories looked like when they were read. The server looks again itself,
 * since many editors watch no files, and none watches outside its folders.
 */
final class DiskStamps {
  /** What decides the build and the settings of the directories below it. */
  private static final List<String> GOVERNING =
      List.of("go.mod", "go.work", "vendor/modules.txt", Configurations.FILE_NAME);

  private final Map<Path, List<Object>> stamps = new ConcurrentHashMap<>();

  /** Editors touch these directories with every save and swap file, so only their names count. */
  private final Map<Path, Set<String>> listings = new ConcurrentHashMap<>();

  /** Call it before reading, so that no change slips in between. */
  void add(Path path) {
    if (!listings.containsKey(path)) {
      stamps.computeIfAbsent(path, DiskStamps::stamp);
    }
  }

  void addListing(Path directory) {
    listings.computeIfAbsent(directory, DiskStamps::listing);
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
    return listings.entrySet().stream()
        .anyMatch(entry -> !entry.getValue().equals(listing(entry.getKey())));
  }

  private static Set<String> listing(Path directory) {
    Set<String> names = new HashSet<>();
    try {
      Disk.Listing listing = Disk.list(directory);
      listing.files().forEach(entry -> names.add(Disk.name(entry)));
      listing.directories().forEach(entry -> names.add(Disk.name(entry)));
    } catch (IOException absent) {
      return Set.of();
    }
    names.removeIf(name -> name.startsWith(".") || name.endsWith("~"));
    return names;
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

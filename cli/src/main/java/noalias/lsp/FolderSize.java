package noalias.lsp;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import noalias.load.disk.Disk;
import noalias.load.header.NamingRules;

/** Tells, without walking all of a large folder, whether one is small enough to read whole. */
final class FolderSize extends SimpleFileVisitor<Path> {
  private static final int MOST_SOURCES = 300;
  private static final int MOST_ENTRIES = 5000;

  private final Path top;
  private int sources;
  private int entries;

  private FolderSize(Path top) {
    this.top = top;
  }

  static boolean isSmall(Path folder) {
    FolderSize size = new FolderSize(Disk.realOrSame(folder));
    try {
      Files.walkFileTree(size.top, size);
      return size.fits();
    } catch (IOException unreadable) {
      return false;
    }
  }

  @Override
  public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
    String name = Disk.name(directory);
    boolean passedOver = name.startsWith(".") || name.equals("vendor") || name.equals("testdata");
    return passedOver && !directory.equals(top) ? FileVisitResult.SKIP_SUBTREE : count();
  }

  @Override
  public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
    String name = Disk.name(file);
    sources += NamingRules.isGoFile(name) && !NamingRules.isTest(name) ? 1 : 0;
    return count();
  }

  private FileVisitResult count() {
    entries++;
    return fits() ? FileVisitResult.CONTINUE : FileVisitResult.TERMINATE;
  }

  private boolean fits() {
    return sources <= MOST_SOURCES && entries <= MOST_ENTRIES;
  }
}

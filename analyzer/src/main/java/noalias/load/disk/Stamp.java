package noalias.load.disk;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/**
 * What git goes by to tell that a file is unchanged without reading it.
 *
 * @param value a hash of its size, inode, and times of modification and of status change
 * @param changed the later of the two times, in milliseconds
 */
public record Stamp(long value, long changed, long size, boolean isRegularFile) {
  /** Stands for a stamp that proves nothing. */
  public static final long NONE = 0;

  private static final boolean UNIX =
      FileSystems.getDefault().supportedFileAttributeViews().contains("unix");

  /** The coarsest clock of a file system, which is FAT's. */
  private static final long TICK_MILLIS = 2000;

  public static Stamp of(Path path) throws IOException {
    if (!UNIX) {
      BasicFileAttributes all = Files.readAttributes(path, BasicFileAttributes.class);
      return of(all.lastModifiedTime(), all.creationTime(), all.size(), 0, all.isRegularFile());
    }
    Map<String, Object> all =
        Files.readAttributes(path, "unix:lastModifiedTime,ctime,size,ino,isRegularFile");
    return of(
        (FileTime) Objects.requireNonNull(all.get("lastModifiedTime")),
        (FileTime) Objects.requireNonNull(all.get("ctime")),
        (Long) Objects.requireNonNull(all.get("size")),
        (Long) Objects.requireNonNull(all.get("ino")),
        Boolean.TRUE.equals(all.get("isRegularFile")));
  }

  private static Stamp of(FileTime content, FileTime status, long size, long inode, boolean file) {
    long hash = 0;
    for (long part :
        new long[] {
          content.to(TimeUnit.NANOSECONDS), status.to(TimeUnit.NANOSECONDS), size, inode
        }) {
      hash = Long.rotateLeft((hash ^ part) * 0x9E3779B97F4A7C15L, 29);
    }
    return new Stamp(hash, Math.max(content.toMillis(), status.toMillis()), size, file);
  }

  /** {@link #NONE} if it changed so shortly before {@code time} that it could again, unseen. */
  long valueAt(long time) {
    return changed < time - TICK_MILLIS ? value : NONE;
  }
}

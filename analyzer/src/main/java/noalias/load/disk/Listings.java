package noalias.load.disk;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lists directories. Other files are left out, so that their coming and going changes nothing. */
final class Listings {
  private Listings() {}

  static Disk.Listing of(Path directory) throws IOException {
    List<Path> files = new ArrayList<>();
    List<Path> directories = new ArrayList<>();
    try (DirectoryStream<Path> stream = Files.newDirectoryStream(directory)) {
      for (Path entry : stream) {
        BasicFileAttributes kind = kindOf(entry);
        if (kind != null && kind.isDirectory()) {
          directories.add(entry);
        } else if (kind != null
            && matters(Disk.name(entry))
            && !(kind.isSymbolicLink() && Disk.isDirectory(entry))) {
          files.add(entry);
        }
      }
    } catch (DirectoryIteratorException e) {
      throw e.getCause();
    }
    Collections.sort(files);
    Collections.sort(directories);
    return new Disk.Listing(files, directories);
  }

  static long digest(Disk.Listing listing) {
    Digest digest = new Digest();
    for (Path file : listing.files()) {
      digest.add(file.toString());
    }
    digest.add("");
    for (Path directory : listing.directories()) {
      digest.add(directory.toString());
    }
    return digest.value();
  }

  private static boolean matters(String name) {
    return name.endsWith(".go") || name.equals("go.mod") || name.equals("default.pgo");
  }

  /** Null if it is no longer there. */
  private static @Nullable BasicFileAttributes kindOf(Path entry) throws IOException {
    try {
      return Files.readAttributes(entry, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
    } catch (NoSuchFileException vanished) {
      return null;
    }
  }
}

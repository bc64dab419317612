package noalias.load;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import noalias.load.header.FileHeader;
import noalias.load.version.GoVersion;
import noalias.parse.GoParser;
import noalias.source.SourceText;
import noalias.syntax.SourceFile;
import org.jspecify.annotations.Nullable;

/** A Go file of a directory, which may be a test or be for another platform or other tags. */
public final class AnyBuildFile {
  private final Path path;
  private final PackageDirectory directory;
  private final FileHeader header;
  private final WordFilter capitals;
  private @Nullable WordFilter words;
  private @Nullable SourceFile outline;

  AnyBuildFile(Path path, PackageDirectory directory) {
    this.path = path;
    this.directory = directory;
    byte[] bytes = read();
    this.header = new FileHeader(bytes, tag -> true);
    directory.reads().opened(path, header);
    this.capitals = new WordFilter(bytes, true);
  }

  /** No build can use a file that cannot be read, so it counts as empty. */
  private byte[] read() {
    GoFile candidate = directory.candidate(path);
    SourceText held = candidate == null ? null : candidate.textIfHeld();
    try {
      return held != null ? held.bytes() : directory.sources().read(path);
    } catch (IOException unreadable) {
      return new byte[0];
    }
  }

  public Path path() {
    return path;
  }

  public GoPackage goPackage() {
    return directory.packageNamed(header.packageName());
  }

  public boolean isInBuild() {
    GoFile file = directory.candidate(path);
    return file != null && directory.builds(file) && file.goPackage() == goPackage();
  }

  public GoVersion languageVersion() {
    return directory.module().language();
  }

  /** Of a file that is not in the build. Those that are have their own. */
  public synchronized SourceFile outline() {
    if (outline == null) {
      outline = GoParser.outline(new SourceText(path, read()));
      directory.reads().outlined(outline);
    }
    return outline;
  }

  List<String> imports() {
    return header.imports();
  }

  boolean maySpell(int wordHash, boolean capital) {
    return (capital ? capitals : words()).mayHave(wordHash);
  }

  private synchronized WordFilter words() {
    if (words == null) {
      words = new WordFilter(read(), false);
    }
    return words;
  }
}

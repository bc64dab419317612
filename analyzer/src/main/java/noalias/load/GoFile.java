package noalias.load;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import noalias.load.disk.Disk;
import noalias.load.header.FileHeader;
import noalias.load.version.GoVersion;
import noalias.parse.GoParser;
import noalias.source.SourceText;
import noalias.syntax.SourceFile;
import noalias.syntax.SyntaxException;
import org.jspecify.annotations.Nullable;

/** One source file of a package. A file in the build is read and parsed at most once. */
public final class GoFile {
  /** A constraint cannot take a file's language below the release that gave it that power. */
  private static final int OLDEST_FILE_VERSION = 21;

  /**
   * Without the text while its constraint keeps it out of the build, as a quarter of std is, and
   * while its names stand for it.
   */
  private record Content(
      @Nullable SourceText text, FileHeader header, @Nullable DeclaredNames names) {}

  private final Path path;
  private final PackageDirectory directory;
  private final boolean test;
  private volatile boolean selected;
  private volatile @Nullable Content content;
  private volatile @Nullable SourceFile source;
  private volatile @Nullable GoPackage goPackage;

  GoFile(Path path, PackageDirectory directory, boolean test) {
    this.path = path;
    this.directory = directory;
    this.test = test;
  }

  /** Absolute. */
  public Path path() {
    return path;
  }

  /** The build that it is checked in, with its own module's toolchain. */
  public BuildContext context() {
    return directory.sources().context();
  }

  public GoPackage goPackage() {
    GoPackage known = goPackage;
    if (known == null) {
      known = directory.packageNamed(header().packageName());
      goPackage = known;
    }
    return known;
  }

  /** Skimmed for syntax errors if the file is selected, and otherwise only outlined. */
  public SourceFile source() {
    SourceFile known = source;
    return known != null ? known : parse();
  }

  @Nullable SourceText textIfHeld() {
    Content known = content;
    return known == null ? null : known.text;
  }

  public SourceText text() {
    return Objects.requireNonNull(read(true).text);
  }

  /** Not null if its {@link #source} would have to be read again, and should be only if needed. */
  public @Nullable DeclaredNames namesInPlaceOfText() {
    return selected ? null : content().names;
  }

  public GoVersion languageVersion() {
    int minimum = header().minimumGo();
    return minimum < 0
        ? directory.module().language()
        : new GoVersion(Math.max(minimum, OLDEST_FILE_VERSION), 0);
  }

  public boolean isGenerated() {
    return header().generated();
  }

  public boolean isTest() {
    return test;
  }

  /** Whether it imports "C". */
  boolean usesCgo() {
    return header().importsC();
  }

  @Override
  public String toString() {
    return path.toString();
  }

  void select() {
    selected = true;
    // One who asks about an installed file may well be changing it.
    if (directory.sources().isTakenAsFixed(path)) {
      Disk.note(path, text().bytes());
    }
  }

  boolean isInBuild() {
    return isInBuild(header());
  }

  boolean isInBuild(FileHeader header) {
    return header.constraintHolds()
        && !header.packageName().equals("documentation")
        && (context().cgoEnabled() || !header.importsC());
  }

  public FileHeader header() {
    return content().header;
  }

  /** The same without scanning or keeping the rest, for a file that may never be needed. */
  FileHeader headerAlone() {
    Content known = content;
    if (known != null) {
      return known.header;
    }
    try {
      FileHeader header = new FileHeader(directory.sources().read(path), context()::hasTag);
      directory.reads().opened(path, header);
      return header;
    } catch (IOException e) {
      return FileHeader.unreadable(Disk.reason(e));
    }
  }

  private Content content() {
    Content known = content;
    return known != null ? known : read(false);
  }

  private synchronized Content read(boolean needsText) {
    Content read = content;
    if (read == null || (needsText && read.text == null)) {
      SourceStore sources = directory.sources();
      Predicate<String> hasTag = sources.context()::hasTag;
      try {
        byte[] bytes = sources.read(path);
        FileHeader header = new FileHeader(bytes, hasTag);
        directory.reads().opened(path, header);
        SourceText text = needsText || header.constraintHolds() ? textOf(bytes) : null;
        read = new Content(text, header, null);
        if (text != null && !needsText && header.error() == null && !directory.keeps(text)) {
          DeclaredNames names = DeclaredNames.of(GoParser.outline(text));
          read = names == null ? read : new Content(null, header, names);
        }
      } catch (IOException e) {
        read =
            new Content(
                new SourceText(path, new byte[0]), FileHeader.unreadable(Disk.reason(e)), null);
      }
      content = read;
    }
    return read;
  }

  private SourceText textOf(byte[] bytes) {
    return selected || !directory.isDependency()
        ? new SourceText(path, bytes)
        : new SourceText(path, new RereadableBytes(directory.sources(), path, bytes));
  }

  /** Of its own text, or of another that is {@link FileHeader#isBuiltAlike built alike}. */
  SourceFile parse(SourceText text) {
    SyntaxException error = header().error();
    if (error != null) {
      return new SourceFile(text, header().packageName(), List.of(), List.of(), error);
    }
    return selected ? GoParser.skim(text) : GoParser.outline(text);
  }

  private synchronized SourceFile parse() {
    SourceFile parsed = source;
    if (parsed == null) {
      parsed = parse(text());
      directory.reads().outlined(parsed);
      SyntaxException error = parsed.error();
      if (error != null && !selected) {
        directory.sources().problems().brokenDependency(parsed.text(), error);
      }
      source = parsed;
    }
    return parsed;
  }
}

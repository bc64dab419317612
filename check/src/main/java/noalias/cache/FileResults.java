package noalias.cache;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import noalias.check.CheckResult;
import noalias.check.snapshot.ConfiguredFile;
import noalias.load.DirectoryReads;
import noalias.load.DirectoryView;
import noalias.load.DirectoryView.FileView;
import noalias.load.GoPackage;
import noalias.load.disk.Disk;
import noalias.load.disk.TextLists;
import noalias.source.SourceText;
import org.jspecify.annotations.Nullable;

/**
 * The findings of each file from a run that checked them all, and what that run saw of each file. A
 * later run that finds only edits which no other file's check could see checks the edited files.
 */
final class FileResults {
  /** Each run checks again all that were edited since the full one, so it pays to start over. */
  private static final int MOST_EDITED = 32;

  private final String toolchains;

  /** Encoded, since few are wanted: by file for those that have any, and by directory. */
  private final Map<String, byte[]> findings = new HashMap<>();

  private final Map<String, byte[]> views = new HashMap<>();

  /** The files whose findings are not those above. */
  private final Set<String> toCheck = new HashSet<>();

  private FileResults(String toolchains) {
    this.toolchains = toolchains;
  }

  /** Call it before anything else asks the analysis a question. */
  static FileResults of(List<ConfiguredFile> subjects, Map<Path, CheckResult> results) {
    FileResults all = new FileResults(toolchainsOf(subjects));
    for (ConfiguredFile subject : subjects) {
      CheckResult result = results.get(subject.path());
      if (result == null || !result.isComplete()) {
        all.toCheck.add(subject.path().toString());
      } else if (!result.findings().isEmpty() || result.suppressed() > 0) {
        all.findings.put(subject.path().toString(), FindingCodec.encode(result));
      }
      GoPackage goPackage = subject.file().goPackage();
      all.views.computeIfAbsent(
          goPackage.directory().toString(),
          unused ->
              subject.file().context().isInstalled(subject.path())
                  ? new byte[0]
                  : encode(goPackage.reads()));
    }
    return all;
  }

  /** A version manager's launcher may name another toolchain although no file has changed. */
  private static String toolchainsOf(List<ConfiguredFile> subjects) {
    return subjects.stream()
        .map(subject -> subject.file().context())
        .distinct()
        .map(context -> String.valueOf(context.goroot()))
        .collect(Collectors.joining("\n"));
  }

  boolean suits(List<ConfiguredFile> subjects) {
    return toolchains.equals(toolchainsOf(subjects));
  }

  /** Null if the file has to be checked. */
  @Nullable CheckResult of(ConfiguredFile subject) {
    String path = subject.path().toString();
    byte[] encoded = findings.get(path);
    if (toCheck.contains(path)) {
      return null;
    }
    return encoded == null
        ? new CheckResult(subject, List.of(), 0)
        : FindingCodec.decode(encoded, subject);
  }

  /** Takes note of a file's new text. False if that may change the findings of another file. */
  boolean outlasts(Path edited) {
    byte[] encoded = views.get(Disk.parent(edited).toString());
    toCheck.add(edited.toString());
    if (encoded == null || encoded.length == 0 || toCheck.size() > MOST_EDITED) {
      return false;
    }
    Decoder in = new Decoder(encoded);
    DirectoryView view =
        new DirectoryView(in.flag(), words(in), words(in), words(in), words(in), words(in));
    Map<String, FileView> files = new HashMap<>();
    for (int left = in.count(); left > 0; left--) {
      files.put(in.text(), new FileView(in.number(), in.each(in::number)));
    }
    FileView earlier = files.get(Disk.name(edited));
    try {
      return earlier != null && view.hides(earlier, new SourceText(edited, Disk.read(edited)));
    } catch (IOException gone) {
      return false;
    }
  }

  private static byte[] encode(DirectoryReads reads) {
    DirectoryView view = reads.view();
    Encoder out = new Encoder().flag(view.listed());
    for (Set<String> words :
        List.of(view.named(), view.bodies(), view.searched(), view.outlined(), view.withLines())) {
      out.text(String.join("/", words));
    }
    return out.each(
            reads.filesIn(view).entrySet(),
            file ->
                out.text(file.getKey())
                    .number(file.getValue().digest())
                    .each(file.getValue().declarations(), out::number))
        .finish();
  }

  private static Set<String> words(Decoder in) {
    return new HashSet<>(TextLists.split(in.text(), "/"));
  }

  byte[] encode() {
    Encoder out = new Encoder().text(toolchains);
    for (Map<String, byte[]> part : List.of(findings, views)) {
      out.each(part.entrySet(), each -> out.text(each.getKey()).bytes(each.getValue()));
    }
    return out.each(toCheck, out::text).finish();
  }

  static FileResults decode(byte[] bytes) {
    Decoder in = new Decoder(bytes);
    FileResults all = new FileResults(in.text());
    for (Map<String, byte[]> part : List.of(all.findings, all.views)) {
      for (int left = in.count(); left > 0; left--) {
        part.put(in.text(), in.bytes());
      }
    }
    all.toCheck.addAll(in.each(in::text));
    return all;
  }
}

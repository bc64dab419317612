package noalias.lsp;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import noalias.check.Checker;
import noalias.check.HotFindings;
import noalias.check.QuietDeclarations;
import noalias.check.VersionControl;
import noalias.check.snapshot.BuildContexts;
import noalias.check.snapshot.ConfiguredFile;
import noalias.check.snapshot.Profiles;
import noalias.check.snapshot.Request;
import noalias.check.snapshot.Snapshot;
import noalias.config.Configuration;
import noalias.config.Configurations;
import noalias.config.Layer;
import noalias.config.Problem;
import noalias.config.ProblemException;
import noalias.git.Baselines;
import noalias.git.Repository;
import noalias.load.disk.Disk;
import noalias.profile.match.Hotspots;
import org.jspecify.annotations.Nullable;

/** The open files of one folder, as the command line would check them there. */
final class FolderView {
  /** With this many appends in a profile, matching it to the code takes too long for each key. */
  private static final int MANY_APPENDS = 50;

  private final DiskStamps stamps = new DiskStamps();
  private final Path folder;
  private final VersionControl history;
  private final List<Problem> problems = new ArrayList<>();
  private final Map<Path, OpenFile> checked = new HashMap<>();
  private final Map<Path, QuietDeclarations> quiet = new HashMap<>();
  private @Nullable Configuration configuration;
  private @Nullable Profiles profiles;
  private @Nullable Snapshot snapshot;
  private @Nullable Hotspots hotspots;
  private @Nullable Checker checker;
  private @Nullable HotFindings hot;
  private boolean behind;

  /** {@code all} has the open files of other folders too, which its own may import. */
  FolderView(
      Path folder,
      List<Document> own,
      Collection<Document> all,
      EditorSettings settings,
      Map<String, String> environment) {
    this.folder = folder;
    history = new Baselines(folder, environment);
    Map<Path, byte[]> buffers = new HashMap<>();
    all.forEach(document -> buffers.put(pathOf(document), document.bytes()));
    List<String> patterns = new ArrayList<>();
    for (Document document : own) {
      patterns.add(document.path().toString());
      stamps.addListing(Disk.parent(document.path()));
      stamps.addAbove(document.path());
    }
    // A commit moves the revision that new code is measured from.
    stamps.add(Repository.headLogOf(folder));
    try {
      Configurations configurations = Configurations.nearest(new Layer(folder, settings.values()));
      readProfiles(configurations.of(folder));
      // Callers decide the findings of generic code, and a profile's bytes would be laid to the
      // callers of whatever is not selected.
      Request.Origin origin =
          profiles != null || FolderSize.isSmall(folder)
              ? Request.Origin.EDITOR
              : Request.Origin.USER;
      BuildContexts contexts = new BuildContexts(environment);
      Request request = new Request(folder, patterns, origin, configurations, contexts, buffers);
      snapshot = Snapshot.take(request, stamps::add);
      problems.addAll(snapshot.problems());
      for (Document document : own) {
        ConfiguredFile subject = snapshot.subjectAt(document.path());
        // A save changes what git calls new, and nothing else.
        if (subject != null && subject.configuration().baseline() != null) {
          stamps.add(document.path());
        }
      }
    } catch (ProblemException faulty) {
      problems.add(faulty.problem());
    }
  }

  /** Takes in a new text, or returns false if that needs a new view. */
  boolean absorb(Document document) {
    snapshot = snapshot == null ? null : snapshot.edited(pathOf(document), document.bytes());
    behind = behind || (hotspots != null && hotspots.appends() >= MANY_APPENDS);
    checker = behind ? new Checker(history, hot) : null;
    hotspots = null;
    checked.clear();
    quiet.keySet().retainAll(Set.of(document.path()));
    return snapshot != null;
  }

  /** Whether the profile's findings are those of an earlier text, moved along with their lines. */
  boolean isBehind() {
    return behind;
  }

  /** Has the next check match the profile to the texts as they are. */
  void catchUp() {
    behind = false;
    checker = null;
    checked.clear();
  }

  boolean isOutdated() {
    return stamps.anyChanged();
  }

  /** Null if the command line would not check the file. */
  @Nullable OpenFile check(Document document, Runnable checkpoint) {
    ConfiguredFile subject = snapshot == null ? null : snapshot.subjectAt(document.path());
    if (snapshot == null || subject == null) {
      return null;
    }
    Checker current = checker != null ? checker : checkerOf(snapshot);
    checker = current;
    QuietDeclarations known =
        quiet.computeIfAbsent(document.path(), path -> new QuietDeclarations());
    return checked.computeIfAbsent(
        document.path(),
        path ->
            new OpenFile(document, current.open(subject, known, checkpoint), current, hotspots));
  }

  List<Problem> problems() {
    return problems;
  }

  List<String> notices() {
    return snapshot == null ? List.of() : snapshot.notices();
  }

  /** A link may give the folder's files a second name, by which the editor may have opened one. */
  private Path pathOf(Document document) {
    Path path = document.path();
    if (path.startsWith(folder)) {
      return path;
    }
    Path real = Disk.realOrSame(Disk.parent(path)).resolve(Disk.name(path));
    Path realFolder = Disk.realOrSame(folder);
    return real.startsWith(realFolder) ? folder.resolve(realFolder.relativize(real)) : path;
  }

  /** A profile that is missing, or still being written, must not take the verdicts away. */
  private void readProfiles(Configuration ofFolder) {
    configuration = ofFolder;
    try {
      Profiles.filesOf(ofFolder).forEach(stamps::add);
      profiles = Profiles.of(ofFolder, null);
    } catch (ProblemException unreadable) {
      problems.add(unreadable.problem());
    }
  }

  /** The profile's lines are found anew in each text, so its bytes follow an append that moves. */
  private Checker checkerOf(Snapshot current) {
    if (profiles == null || configuration == null) {
      return new Checker(history);
    }
    hotspots = profiles.join(current.subjects(), false);
    hot = new HotFindings(hotspots, configuration, Set.of());
    return new Checker(history, hot);
  }
}

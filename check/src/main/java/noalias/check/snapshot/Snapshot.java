package noalias.check.snapshot;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import noalias.analysis.Analyzer;
import noalias.config.Configuration;
import noalias.config.Key;
import noalias.config.Problem;
import noalias.config.ProblemException;
import noalias.load.BuildContext;
import noalias.load.GoFile;
import noalias.load.Loader;
import noalias.load.Preferences;
import noalias.load.SelectedFiles;
import noalias.load.UnsavedTexts;
import noalias.load.disk.Disk;
import org.jspecify.annotations.Nullable;

/**
 * The files that a request selects. A file is read when it is first needed and never again, so all
 * who ask see one text of it. A change makes {@link #edited another} snapshot.
 */
public final class Snapshot {
  private final Request request;
  private final Loader loader;
  private final SelectedFiles selected;
  private final UnsavedTexts unsaved;
  private final ConfiguredPreferences preferences;
  private final Map<BuildContext, Analyzer> analyzers;
  private final List<ConfiguredFile> subjects = new ArrayList<>();
  private final Set<Problem> problems = new LinkedHashSet<>();
  private int generated;
  private int excluded;

  private Snapshot(
      Request request,
      Loader loader,
      SelectedFiles selected,
      UnsavedTexts unsaved,
      Map<BuildContext, Analyzer> analyzers) {
    this.analyzers = analyzers;
    this.request = request;
    this.loader = loader;
    this.selected = selected;
    this.unsaved = unsaved;
    this.preferences = new ConfiguredPreferences(request, loader.context());
    for (String error : selected.errors()) {
      problems.add(Problem.of(error));
    }
    for (GoFile file : selected.files()) {
      add(file);
    }
  }

  /** Throws {@link ProblemException} if the configuration of the request's directory is faulty. */
  public static Snapshot take(Request request) {
    return take(request, path -> {});
  }

  /** {@code witness} hears of each source file and package that is read, now or later. */
  public static Snapshot take(Request request, Consumer<Path> witness) {
    Configuration configuration = request.configurations().of(request.directory());
    Loader loader =
        new Loader(
            request.contexts().of(request.directory(), configuration.words(Key.TAGS)), witness);
    for (Map.Entry<Path, byte[]> buffer : request.buffers().entrySet()) {
      loader.overlay(buffer.getKey(), buffer.getValue());
    }
    Preferences preferences = new ConfiguredPreferences(request, loader.context());
    SelectedFiles selected =
        switch (request.origin()) {
          case HOOK -> loader.selectStaged(request.patterns(), preferences);
          case EDITOR -> loader.selectWithCallers(request.patterns(), preferences);
          default -> loader.select(request.patterns(), preferences);
        };
    return new Snapshot(request, loader, selected, UnsavedTexts.NONE, new HashMap<>());
  }

  /**
   * The snapshot with another text for one of the request's buffers. It takes over the modules,
   * every other file's tree, and the analysis of the packages that do not depend on the file, so
   * this one is spent. Null if the edit may change which files are built together, as one to a
   * build constraint does: take a snapshot then.
   */
  public @Nullable Snapshot edited(Path file, byte[] text) {
    UnsavedTexts next = loader.edit(unsaved, file, text);
    if (next == null) {
      return null;
    }
    Map<BuildContext, Analyzer> heirs = new HashMap<>();
    analyzers.forEach(
        (context, old) -> heirs.put(context, old.after(next, loader.canonical(file))));
    return new Snapshot(request, loader, selected, next, heirs);
  }

  public @Nullable ConfiguredFile subjectAt(Path file) {
    Path path = loader.canonical(file);
    for (ConfiguredFile subject : subjects) {
      if (subject.path().equals(path)) {
        return subject;
      }
    }
    return null;
  }

  /** Sorted by path, without the excluded files and the generated ones that are not wanted. */
  public List<ConfiguredFile> subjects() {
    return Collections.unmodifiableList(subjects);
  }

  /** The import paths of all that the patterns select, even if none of their files is checked. */
  public Set<String> selectedPackages() {
    Set<String> paths = new LinkedHashSet<>();
    selected.files().forEach(file -> paths.add(file.goPackage().importPath()));
    return paths;
  }

  /** The patterns and configuration files that are at fault. */
  public List<Problem> problems() {
    return List.copyOf(problems);
  }

  /** Each thing to tell the user once. Ask after the analysis, which finds the missing imports. */
  public List<String> notices() {
    List<String> notices = new ArrayList<>(loader.notices());
    String why = subjects.isEmpty() && problems.isEmpty() ? whyEmpty() : null;
    if (why != null) {
      notices.add("nothing was checked: " + why);
    }
    return notices;
  }

  /** Whether the analysis has added to the {@link #notices}. */
  public boolean lacksImports() {
    return loader.lacksImports();
  }

  private @Nullable String whyEmpty() {
    if (request.origin() == Request.Origin.HOOK) {
      // Many a commit has no file to check, but names that lead nowhere hint at a wrong directory.
      for (String name : request.patterns()) {
        if (Disk.exists(request.directory().resolve(name))) {
          return null;
        }
      }
      return "the hook passed no file that exists in this directory";
    }
    if (generated > 0) {
      return "generated files need --generated";
    }
    return excluded > 0
        ? "every file is excluded"
        : "no file is in the build; test files need --tests";
  }

  private void add(GoFile file) {
    Configuration configuration;
    try {
      configuration = preferences.configurationOf(Disk.parent(file.path()));
    } catch (ProblemException faulty) {
      problems.add(faulty.problem());
      return;
    }
    boolean asked =
        request.origin() == Request.Origin.QUESTION || request.origin() == Request.Origin.GO_TEST;
    if (!asked && configuration.excludes(file.path())) {
      excluded++;
    } else if (asked || configuration.isOn(Key.GENERATED) || !file.isGenerated()) {
      Analyzer analyzer =
          analyzers.computeIfAbsent(
              file.context(), context -> new Analyzer(loader, context, unsaved));
      subjects.add(new ConfiguredFile(file, configuration, analyzer));
    } else {
      generated++;
    }
  }
}

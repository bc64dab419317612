package noalias.snapshot;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import noalias.analysis.Analyzer;
import noalias.config.Configuration;
import noalias.config.Key;
import noalias.load.BuildContext;
import noalias.load.GoFile;
import noalias.load.Loader;
import noalias.load.SelectedFiles;
import noalias.load.disk.Disk;
import noalias.problem.Problem;
import noalias.problem.ProblemException;

/**
 * The files that a request selects. A file is read when it is first needed and never again, so all
 * who ask see one text of it. To see a change, take another snapshot.
 */
public final class Snapshot {
  private final Request request;
  private final Loader loader;
  private final ConfiguredPreferences preferences;
  private final Map<BuildContext, Analyzer> analyzers = new HashMap<>();
  private final List<Subject> subjects = new ArrayList<>();
  private final Set<Problem> problems = new LinkedHashSet<>();
  private int generated;
  private int excluded;

  private Snapshot(Request request, Loader loader) {
    this.request = request;
    this.loader = loader;
    this.preferences = new ConfiguredPreferences(request, loader.context());
    SelectedFiles selected =
        request.origin() == Request.Origin.HOOK
            ? loader.selectStaged(request.patterns(), preferences)
            : loader.select(request.patterns(), preferences);
    for (String error : selected.errors()) {
      problems.add(Problem.of(error));
    }
    for (GoFile file : selected.files()) {
      add(file);
    }
  }

  /** Throws {@link ProblemException} if the configuration of the request's directory is faulty. */
  public static Snapshot take(Request request) {
    Configuration configuration = request.configurations().of(request.directory());
    Loader loader =
        new Loader(request.contexts().of(request.directory(), configuration.words(Key.TAGS)));
    for (Map.Entry<Path, byte[]> buffer : request.buffers().entrySet()) {
      loader.overlay(buffer.getKey(), buffer.getValue());
    }
    return new Snapshot(request, loader);
  }

  /** Sorted by path, without the excluded files and the generated ones that are not wanted. */
  public List<Subject> subjects() {
    return Collections.unmodifiableList(subjects);
  }

  /** The patterns and configuration files that are at fault. */
  public List<Problem> problems() {
    return List.copyOf(problems);
  }

  /** Each thing to tell the user once. Ask after the analysis, which finds the missing imports. */
  public List<String> notices() {
    List<String> notices = new ArrayList<>(loader.notices());
    // Many a commit has no file to check, and a hook did not choose its files.
    boolean expected = request.origin() == Request.Origin.HOOK && !request.patterns().isEmpty();
    if (subjects.isEmpty() && problems.isEmpty() && !expected) {
      notices.add("nothing was checked: " + whyEmpty());
    }
    return notices;
  }

  private String whyEmpty() {
    if (request.origin() == Request.Origin.HOOK) {
      return "the hook passed no files";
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
    boolean asked = request.origin() == Request.Origin.QUESTION;
    if (!asked && configuration.excludes(file.path())) {
      excluded++;
    } else if (asked || configuration.isOn(Key.GENERATED) || !file.isGenerated()) {
      Analyzer analyzer =
          analyzers.computeIfAbsent(file.context(), context -> new Analyzer(loader, context));
      subjects.add(new Subject(file, configuration, analyzer));
    } else {
      generated++;
    }
  }
}

package noalias.snapshot;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import noalias.analysis.Analyzer;
import noalias.config.Configuration;
import noalias.config.Key;
import noalias.load.GoFile;
import noalias.load.Loader;
import noalias.load.SelectedFiles;
import noalias.load.disk.Disk;
import noalias.load.header.NamingRules;
import noalias.problem.Problem;
import noalias.problem.ProblemException;

/**
 * The files that a request selects. A file is read when it is first needed and never again, so all
 * who ask see one text of it. To see a change, take another snapshot.
 */
public final class Snapshot {
  private final Request request;
  private final Loader loader;
  private final Analyzer analyzer;
  private final List<Subject> subjects = new ArrayList<>();
  private final Set<Problem> problems = new LinkedHashSet<>();
  private int generated;

  private Snapshot(Request request, Loader loader, boolean tests) {
    this.request = request;
    this.loader = loader;
    this.analyzer = new Analyzer(loader);
    if (request.origin() == Request.Origin.HOOK && request.patterns().isEmpty()) {
      return;
    }
    SelectedFiles selected = loader.select(request.patterns(), tests);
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
    boolean tests =
        request.origin() == Request.Origin.QUESTION
            ? NamingRules.isTest(request.patterns().get(0))
            : configuration.isOn(Key.TESTS);
    return new Snapshot(request, loader, tests);
  }

  /** Sorted by path, without the excluded files and the generated ones that are not wanted. */
  public List<Subject> subjects() {
    return Collections.unmodifiableList(subjects);
  }

  /** Whether it would have subjects, but for their being generated. */
  public boolean isAllGenerated() {
    return subjects.isEmpty() && generated > 0;
  }

  /** The patterns and configuration files that are at fault. */
  public List<Problem> problems() {
    return List.copyOf(problems);
  }

  /** Each thing to tell the user once. Ask after the analysis, which finds the missing imports. */
  public List<String> notices() {
    List<String> notices = new ArrayList<>();
    for (String notice : loader.notices()) {
      if (!(request.origin() == Request.Origin.HOOK && notice.startsWith("skipped "))) {
        notices.add(notice);
      }
    }
    return notices;
  }

  private void add(GoFile file) {
    Configuration configuration;
    try {
      configuration = request.configurations().of(Disk.parent(file.path()));
    } catch (ProblemException faulty) {
      problems.add(faulty.problem());
      return;
    }
    boolean asked = request.origin() == Request.Origin.QUESTION;
    if (!asked && configuration.excludes(file.path())) {
      return;
    }
    if (asked || configuration.isOn(Key.GENERATED) || !file.isGenerated()) {
      subjects.add(new Subject(file, configuration, loader.context().toolchain(), analyzer));
    } else {
      generated++;
    }
  }
}

package noalias.check.snapshot;

import java.nio.file.Path;
import java.util.List;
import noalias.config.Configuration;
import noalias.config.Key;
import noalias.config.ProblemException;
import noalias.load.BuildContext;
import noalias.load.Preferences;
import noalias.load.disk.Disk;
import noalias.load.header.NamingRules;

/** What the configuration of each directory asks of the loader. */
final class ConfiguredPreferences implements Preferences {
  private final Request request;
  private final BuildContext context;

  ConfiguredPreferences(Request request, BuildContext context) {
    this.request = request;
    this.context = context;
  }

  /** The standard library and dependencies have no say: they obey the request's directory. */
  Configuration configurationOf(Path directory) {
    return request
        .configurations()
        .of(context.isInstalled(directory) ? request.directory() : directory);
  }

  @Override
  public List<String> tags(Path directory) {
    return unlessFaulty(directory).words(Key.TAGS);
  }

  @Override
  public boolean tests(Path directory) {
    return request.origin() == Request.Origin.QUESTION
        ? NamingRules.isTest(request.patterns().get(0))
        : request.origin() == Request.Origin.GO_TEST || unlessFaulty(directory).isOn(Key.TESTS);
  }

  @Override
  public boolean excludes(Path file) {
    return unlessFaulty(Disk.parent(file)).excludes(file);
  }

  /** The fault is reported for the files that are then selected. */
  private Configuration unlessFaulty(Path directory) {
    try {
      return configurationOf(directory);
    } catch (ProblemException faulty) {
      return request.configurations().of(request.directory());
    }
  }
}

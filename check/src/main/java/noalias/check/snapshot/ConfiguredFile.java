package noalias.check.snapshot;

import java.nio.file.Path;
import java.util.List;
import noalias.analysis.Analyzer;
import noalias.config.Configuration;
import noalias.config.Key;
import noalias.finding.RuleOptions;
import noalias.load.GoFile;
import noalias.load.version.GoVersion;
import noalias.site.FileSites;
import noalias.site.Screen;
import noalias.syntax.SourceFile;
import noalias.syntax.TopLevel;

/** A file to report on, with the configuration that it obeys. */
public record ConfiguredFile(GoFile file, Configuration configuration, Analyzer analyzer) {
  public Path path() {
    return file.path();
  }

  public SourceFile source() {
    return analyzer.sourceOf(file);
  }

  GoVersion compiler() {
    return file.context().toolchain();
  }

  /** Every site. Call it on a thread of {@link Workers}. */
  public FileSites analyze() {
    return analyzer.analyze(file);
  }

  /** Some of its declarations, whether or not a rule may apply to them. */
  public FileSites analyze(List<TopLevel> some) {
    return analyzer.analyze(file, Screen.ALL, some, null);
  }

  public RuleOptions ruleOptions() {
    return new RuleOptions(
        configuration.rules(), configuration.isOn(Key.FREEING), compiler(), file.context().frees());
  }
}

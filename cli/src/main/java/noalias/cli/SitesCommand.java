package noalias.cli;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import noalias.command.Arguments;
import noalias.command.Command;
import noalias.command.Invocation;
import noalias.command.Option;
import noalias.profile.match.Hotspots;
import noalias.report.FileNames;
import noalias.report.Format;
import noalias.report.SiteJson;
import noalias.report.SiteList;
import noalias.report.SiteText;
import noalias.run.Inputs;
import noalias.run.Pass;
import noalias.site.Copy;
import noalias.site.Site;
import noalias.terminal.Output;
import noalias.terminal.Progress;

/** {@code noalias sites}. Each file's lines are written as soon as those before it are. */
final class SitesCommand implements Command {
  private static final Option FORMAT = Destination.formats(Format.TEXT, Format.JSON);
  private static final Option COPIES =
      Option.toggle("--copies", "Also list each append's inlined copies and generic shapes.");

  @Override
  public List<Option> options() {
    return Inputs.flags(
        COPIES, Inputs.PROFILE, Inputs.BASE, FORMAT, Destination.JSON, Destination.OUTPUT);
  }

  @Override
  public int run(Arguments arguments, Invocation invocation) {
    boolean json = Destination.format(FORMAT, arguments) == Format.JSON;
    Inputs inputs = new Inputs(arguments, invocation, Inputs.WITH_GENERATED);
    Pass pass = inputs.select(arguments.operands());
    Hotspots hotspots = pass.hotspots();
    FileNames names = new FileNames(invocation.workingDirectory());
    try (Destination destination = Destination.open(arguments, invocation)) {
      Output out = destination.out();
      pass.analyze(
          new Progress(invocation.err(), !out.isTerminal()),
          (subject, analysis) -> {
            List<Site> sites = analysis.sites();
            if (sites.isEmpty()) {
              return "";
            }
            Map<Site, List<Copy>> copies =
                arguments.isOn(COPIES) ? analysis.copies() : Collections.emptyMap();
            SiteList list = new SiteList(analysis.source().text(), sites, copies, hotspots);
            return json ? SiteJson.render(list, names) : SiteText.render(list, names, out);
          },
          out::write);
    }
    return pass.finish();
  }
}

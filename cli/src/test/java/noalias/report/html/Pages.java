package noalias.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.finding.Related;
import noalias.fix.Edit;
import noalias.fix.Fix;
import noalias.profile.pprof.AppendProfile;
import noalias.report.FileNames;
import noalias.rules.Rules;
import noalias.source.SourceText;
import noalias.terminal.Output;
import org.jspecify.annotations.Nullable;

/** Pages of made-up findings, with a user's text wherever one can appear. */
final class Pages {
  /** 300 of 1,000 slices outgrow their first array. */
  static AppendProfile waste(String caller) {
    return new AppendProfile(
        102_400,
        1_300,
        19_200,
        0.125,
        8,
        List.of(new AppendProfile.Size(64, 1_000, 300), new AppendProfile.Size(128, 300, 0)),
        List.of(new AppendProfile.Length(1, 8, 700), new AppendProfile.Length(9, 16, 300)),
        List.of(new AppendProfile.Caller(caller, caller, 7, 102_400)),
        1_000);
  }

  private Pages() {}

  static Finding finding(String file, String words, Level level, @Nullable AppendProfile waste) {
    String before = "package p\n\nfunc F() {\n\tvar s []int // " + words + "\n\ts = ";
    byte[] source = (before + "append(s, 1)\n}\n").getBytes(UTF_8);
    int start = before.getBytes(UTF_8).length;
    int name = before.indexOf("s []int");
    Fix fix = new Fix(words, null, List.of(new Edit(start, start, "/* " + words + " */")));
    return new Finding(
        Rules.named(level == Level.WARNING ? "named-result" : "aliased"),
        level,
        new SourceText(Path.of("/m", file), source),
        start,
        start + "append".length(),
        words,
        words,
        List.of(),
        List.of(new Related(name, name + 1, words)),
        () -> fix,
        waste,
        Finding.NOWHERE,
        null);
  }

  static String render(List<Finding> findings) throws IOException {
    ByteArrayOutputStream page = new ByteArrayOutputStream();
    try (Output out = new Output(page)) {
      new HtmlReporter(new FileNames(Path.of("/m")), "m", null).report(findings, out);
    }
    return page.toString(UTF_8);
  }
}

package noalias.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A command that writes a profile to the file it is given, and is then fixed from that profile. */
final class ReusedProgram {
  private static final Pattern MARK = Pattern.compile("// fixed by ([\\w-]+)$");

  private ReusedProgram() {}

  /** A fix of hot-append could take the place of the one that is to be tested. */
  static List<String> fix(Path module) throws Exception {
    return fix(module, "--min-share=0", "--disable=hot-append");
  }

  /** The findings that have a fix, each as "file:line rule". The fixes must change no output. */
  static List<String> fix(Path module, String... flags) throws Exception {
    String before = Run.program(module, Map.of(), "go", "run", ".", "heap.pprof");
    List<String> fixed = new ArrayList<>();
    Run report = run(module, flags, "--json");
    for (String line : report.out().lines().toList()) {
      JsonNode finding = new ObjectMapper().readTree(line);
      if (finding.hasNonNull("fix")) {
        String place = finding.get("file").asText() + ":" + finding.get("line").asInt();
        fixed.add(place + " " + finding.get("rule").asText());
      }
    }
    run(module, flags, "--fix", "--unsafe-fixes");
    assertEquals("", run(module, flags, "--diff", "--unsafe-fixes").out());
    String after = Run.program(module, Map.of(), "go", "run", ".");
    assertIterableEquals(before.lines().toList(), after.lines().toList());
    assertEquals("", Run.program(module, Map.of(), "gofmt", "-d", "."));
    return fixed.stream().sorted().toList();
  }

  private static Run run(Path module, String[] flags, String... more) throws Exception {
    List<String> arguments = new ArrayList<>(List.of("--profile=heap.pprof"));
    arguments.addAll(List.of(flags));
    arguments.addAll(List.of(more));
    return Run.of(module, Map.of(), arguments.toArray(String[]::new));
  }

  /** The lines that end in "fixed by RULE", in the same form. */
  static List<String> marked(Path module) throws IOException {
    List<String> marked = new ArrayList<>();
    try (Stream<Path> files = Files.walk(module)) {
      for (Path file : files.filter(each -> each.toString().endsWith(".go")).toList()) {
        List<String> lines = Files.readAllLines(file);
        for (int i = 0; i < lines.size(); i++) {
          Matcher mark = MARK.matcher(lines.get(i));
          if (mark.find()) {
            marked.add(module.relativize(file) + ":" + (i + 1) + " " + mark.group(1));
          }
        }
      }
    }
    return marked.stream().sorted().toList();
  }
}

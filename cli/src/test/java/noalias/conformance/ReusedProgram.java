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

  /** The findings that have a fix, each as "file:line rule". The fixes must change no output. */
  static List<String> fix(Path module) throws Exception {
    String before = Run.program(module, Map.of(), "go", "run", ".", "heap.pprof");
    String[] flags = {
      "--profile=heap.pprof", "--min-share=0", "--disable=hot-append,make-then-append", "--json"
    };
    List<String> fixed = new ArrayList<>();
    Run report = Run.of(module, Map.of(), flags);
    for (String line : report.out().lines().toList()) {
      JsonNode finding = new ObjectMapper().readTree(line);
      if (finding.hasNonNull("fix")) {
        String place = finding.get("file").asText() + ":" + finding.get("line").asInt();
        fixed.add(place + " " + finding.get("rule").asText());
      }
    }
    Run.of(module, Map.of(), flags[0], flags[1], flags[2], "--fix", "--unsafe-fixes");
    String after = Run.program(module, Map.of(), "go", "run", ".");
    assertIterableEquals(before.lines().toList(), after.lines().toList());
    assertEquals("", Run.program(module, Map.of(), "gofmt", "-d", "."));
    return fixed.stream().sorted().toList();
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

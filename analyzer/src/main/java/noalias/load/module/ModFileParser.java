package noalias.load.module;

import java.io.IOException;
import java.nio.file.Path;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.List;
import noalias.load.disk.Disk;
import noalias.load.module.ModFile.Fault;
import noalias.load.module.ModFile.Replacement;
import noalias.load.module.ModFile.Versioned;
import noalias.load.version.GoVersion;

/** Reads go.mod and go.work (https://go.dev/ref/mod). A bad line costs only that line. */
public final class ModFileParser {
  private static final int MAX_FAULTS = 5;
  private static final String PUNCTUATION = "()[]{},";

  private final ModFile file = new ModFile();

  /** The directive whose parenthesis is open, or empty. */
  private String block = "";

  private ModFileParser() {}

  public static ModFile read(Path path) {
    try {
      return parse(Disk.readText(path));
    } catch (IOException e) {
      ModFile unread = new ModFile();
      unread.faults.add(new Fault(0, Disk.reason(e)));
      return unread;
    }
  }

  static ModFile parse(String text) {
    ModFileParser parser = new ModFileParser();
    int line = 0;
    for (int start = text.startsWith("\uFEFF") ? 1 : 0; start < text.length(); ) {
      int end = text.indexOf('\n', start);
      end = end < 0 ? text.length() : end;
      line++;
      try {
        parser.line(tokens(text.substring(start, end)));
      } catch (ParseException e) {
        parser.fault(line, String.valueOf(e.getMessage()));
      }
      start = end + 1;
    }
    if (!parser.block.isEmpty()) {
      parser.fault(line, "the " + parser.block + " block is not closed");
    }
    return parser.file;
  }

  private void fault(int line, String message) {
    if (file.faults.size() < MAX_FAULTS) {
      file.faults.add(new Fault(line, message));
    }
  }

  private void line(List<String> tokens) throws ParseException {
    if (tokens.isEmpty()) {
      return;
    }
    List<String> rest = tokens.subList(1, tokens.size());
    if (!block.isEmpty() && tokens.get(0).equals(")")) {
      block = "";
      expect(rest.isEmpty(), "nothing after the closing parenthesis");
    } else if (!block.isEmpty()) {
      directive(block, tokens);
    } else if (rest.equals(List.of("("))) {
      block = tokens.get(0);
    } else if (!rest.equals(List.of("(", ")"))) {
      directive(tokens.get(0), rest);
    }
  }

  private void directive(String verb, List<String> arguments) throws ParseException {
    switch (verb) {
      case "module" -> file.module = single(arguments, "module path");
      case "go" -> {
        String version = single(arguments, "go 1.26");
        expect(version.startsWith("1") && GoVersion.parse(version) != null, "a version like 1.26");
        file.go = version;
      }
      case "toolchain" -> file.toolchain = single(arguments, "toolchain go1.26.0");
      case "require" -> file.required.add(versioned(arguments, "require module/path v1.2.3"));
      case "exclude" -> file.excluded.add(versioned(arguments, "exclude module/path v1.2.3"));
      case "replace" -> file.replacements.add(replacement(arguments));
      case "ignore" -> file.ignored.add(single(arguments, "ignore ./directory"));
      case "tool" -> file.tools.add(single(arguments, "tool package/path"));
      case "use" -> file.used.add(single(arguments, "use ./directory"));
      case "godebug", "retract" -> {}
      default -> throw new ParseException("unknown directive: " + abridged(verb), 0);
    }
  }

  private static String single(List<String> arguments, String usage) throws ParseException {
    expect(arguments.size() == 1, usage);
    return arguments.get(0);
  }

  private static Versioned versioned(List<String> arguments, String usage) throws ParseException {
    expect(arguments.size() == 2, usage);
    return new Versioned(arguments.get(0), arguments.get(1));
  }

  private static Replacement replacement(List<String> arguments) throws ParseException {
    int arrow = arguments.indexOf("=>");
    int after = arguments.size() - arrow - 1;
    expect(
        (arrow == 1 || arrow == 2) && (after == 1 || after == 2),
        "replace module/path [v1.2.3] => other/module v1.4.5, or => ../directory");
    return new Replacement(
        new Versioned(arguments.get(0), arrow == 2 ? arguments.get(1) : ""),
        new Versioned(arguments.get(arrow + 1), after == 2 ? arguments.get(arrow + 2) : ""));
  }

  private static void expect(boolean condition, String expected) throws ParseException {
    if (!condition) {
      throw new ParseException("expected " + expected, 0);
    }
  }

  private static String abridged(String word) {
    return word.length() > 40 ? word.substring(0, 40) + "..." : word;
  }

  private static List<String> tokens(String line) throws ParseException {
    List<String> tokens = new ArrayList<>();
    int at = 0;
    while (at < line.length() && !line.startsWith("//", at)) {
      char first = line.charAt(at);
      int start = at++;
      if (first == '"' || first == '`') {
        StringBuilder value = new StringBuilder();
        for (; at < line.length() && line.charAt(at) != first; at++) {
          boolean escapes = first == '"' && line.charAt(at) == '\\' && at + 1 < line.length();
          value.append(line.charAt(escapes ? ++at : at));
        }
        expect(at++ < line.length(), "a closing quote");
        tokens.add(value.toString());
      } else if (first > ' ') {
        while (PUNCTUATION.indexOf(first) < 0 && continuesWord(line, at)) {
          at++;
        }
        tokens.add(line.substring(start, at));
      }
    }
    return tokens;
  }

  private static boolean continuesWord(String line, int at) {
    return at < line.length()
        && line.charAt(at) > ' '
        && PUNCTUATION.indexOf(line.charAt(at)) < 0
        && !line.startsWith("//", at);
  }
}

package noalias.toolchain;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import noalias.load.BuildContext;
import noalias.load.GoFile;
import noalias.load.GoPackage;
import noalias.load.version.Releases;

/** Compiles packages with the freeing compiler. It links nothing and writes nothing among them. */
final class CompilerRun {
  /** Windows limits a command line to 32,767 characters. */
  private static final int MOST_CHARACTERS = File.separatorChar == '\\' ? 24_000 : 100_000;

  private static final String LIST_EXPORT = "golistexportnewformat";

  private final BuildContext context;
  private final GoCommand go;
  private final boolean tests;
  private final Consumer<String> onPackage;
  private final Consumer<String> onError;
  private final CompilerOutput answers;
  private final Set<GoPackage> packages = new LinkedHashSet<>();

  CompilerRun(
      BuildContext context,
      FreeingCompiler compiler,
      List<GoFile> files,
      CompilerOutput answers,
      Consumer<String> onPackage,
      Consumer<String> onError) {
    this.context = context;
    this.go = compiler.plainGo().with(variables(context, compiler));
    this.tests = files.stream().anyMatch(GoFile::isTest);
    this.answers = answers;
    files.forEach(file -> packages.add(file.goPackage()));
    this.onPackage = onPackage;
    this.onError = onError;
  }

  private static Map<String, String> variables(BuildContext context, FreeingCompiler compiler) {
    Map<String, String> variables = compiler.variables();
    variables.put("CGO_ENABLED", context.cgoEnabled() ? "1" : "0");
    variables.put("NOALIAS_ABRIDGE_ASSEMBLY", "1");
    // From Go 1.28, go list -export runs the compiler only with one experiment off.
    if (Releases.defaultExperiments(context.toolchain()).contains(LIST_EXPORT)) {
      variables.merge("GOEXPERIMENT", ",no" + LIST_EXPORT, String::concat);
    }
    return variables;
  }

  /** Each module's packages are built from within it; those outside any module, file by file. */
  void run() throws IOException {
    Map<Path, Set<Path>> directoriesByBuild = new LinkedHashMap<>();
    Map<Path, Set<Path>> looseFiles = new LinkedHashMap<>();
    for (GoPackage goPackage : packages) {
      Path build = goPackage.buildDirectory();
      if (build != null) {
        setAt(directoriesByBuild, build).add(goPackage.directory());
      } else {
        for (GoFile file : goPackage.files()) {
          setAt(looseFiles, goPackage.directory()).add(file.path());
        }
      }
    }
    for (Map.Entry<Path, Set<Path>> build : directoriesByBuild.entrySet()) {
      compileInBatches(build.getKey(), List.copyOf(build.getValue()));
    }
    for (Map.Entry<Path, Set<Path>> loose : looseFiles.entrySet()) {
      compile(loose.getKey(), List.copyOf(loose.getValue()));
    }
  }

  private void compileInBatches(Path directory, List<Path> targets) throws IOException {
    int start = 0;
    int characters = 0;
    for (int end = 1; end <= targets.size(); end++) {
      characters += operand(directory, targets.get(end - 1)).length() + 1;
      if (characters > MOST_CHARACTERS || end == targets.size()) {
        compile(directory, targets.subList(start, end));
        start = end;
        characters = 0;
      }
    }
  }

  private void compile(Path directory, List<Path> targets) throws IOException {
    List<String> arguments = flags(directory);
    targets.forEach(target -> arguments.add(operand(directory, target)));
    boolean inWorkspace =
        !context.setting("GOWORK").isEmpty() || Files.exists(directory.resolve("go.work"));
    GoCommand command = inWorkspace ? go : go.with("GOWORK", "off");
    CompilerOutputParser transcript = new CompilerOutputParser(directory, answers, onPackage);
    try (TempDirectory scratch = TempDirectory.create(context)) {
      File listing = scratch.path().resolve("packages.json").toFile();
      if (Subprocess.stream(command.in(directory, arguments).redirectOutput(listing), transcript)
          == 0) {
        readFailures(listing);
      } else {
        onError.accept("go list failed in " + directory + ": " + transcript.ending());
        targets.forEach(target -> answers.addFailure(CompilerPosition.real(target)));
      }
    }
  }

  /** The user's GOFLAGS are set aside, but for those that decide which files are built. */
  private List<String> flags(Path directory) {
    List<String> flags =
        new ArrayList<>(List.of("list", "-e", "-export", "-json=ImportPath,Dir,Error,DepsErrors"));
    flags.addAll(List.of("-pgo=off", "-buildvcs=false", "-test=" + tests));
    flags.add("-tags=" + String.join(",", context.userTags()));
    // The cache replays messages with paths relative to where they were first printed. An unused
    // flag that differs with the directory keeps each directory's messages apart.
    flags.add(
        "-gcflags="
            + CompilerOutputParser.FLAGS
            + " -D=at"
            + Integer.toHexString(directory.hashCode()));
    String mod = context.flag("mod");
    if (mod != null) {
      flags.add("-mod=" + (mod.equals("vendor") ? "vendor" : "readonly"));
    }
    String modfile = context.flag("modfile");
    if (modfile != null) {
      flags.add("-modfile=" + context.workingDirectory().resolve(modfile));
    }
    return flags;
  }

  /** A package's own error comes before those of its dependencies. */
  private void readFailures(File listing) throws IOException {
    try (JsonParser json = new JsonFactory().createParser(listing)) {
      Map<String, String> fields = new HashMap<>();
      for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
        if (token == JsonToken.VALUE_STRING) {
          fields.putIfAbsent(String.valueOf(json.currentName()), json.getText());
        } else if (token == JsonToken.END_OBJECT && json.getParsingContext().inRoot()) {
          String error = fields.get("Err");
          if (error != null) {
            String first = error.lines().filter(l -> !l.startsWith("#")).findFirst().orElse(error);
            onError.accept(fields.get("ImportPath") + " does not compile: " + first);
            answers.addFailure(CompilerPosition.real(Path.of(fields.getOrDefault("Dir", ""))));
          }
          fields.clear();
        }
      }
    }
  }

  private static String operand(Path directory, Path target) {
    return target.startsWith(directory) ? "./" + directory.relativize(target) : target.toString();
  }

  private static Set<Path> setAt(Map<Path, Set<Path>> map, Path key) {
    return map.computeIfAbsent(key, unused -> new LinkedHashSet<>());
  }
}

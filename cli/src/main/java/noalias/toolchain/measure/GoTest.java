package noalias.toolchain.measure;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import noalias.load.BuildContext;
import noalias.load.env.GoFlags;
import noalias.toolchain.GoCommand;
import noalias.toolchain.measure.TestPackage.Build;
import org.jspecify.annotations.Nullable;

/** Runs {@code go test} in the user's own environment, and reads what it reports. */
record GoTest(WorkDirectory workDirectory) {
  /** With coverage, go reads the files on disk and ignores an overlay. */
  static final Set<String> COVERAGE_FLAGS =
      Set.of("cover", "covermode", "coverpkg", "coverprofile");

  private static final int MOST_BUILD_ERRORS = 3;

  /**
   * By import path.
   *
   * @param limit how long one test or benchmark may take; null to leave that to go
   */
  Map<String, PackageRun> run(
      Variant code, List<TestPackage> packages, List<String> flags, @Nullable Duration limit)
      throws IOException {
    Map<String, PackageRun> runs = new LinkedHashMap<>();
    for (Map.Entry<Build, List<TestPackage>> group : TestPackage.byBuild(packages).entrySet()) {
      List<String> arguments = new ArrayList<>(List.of("-json", "-vet=off", "-failfast=false"));
      arguments.addAll(code.flags());
      Map<String, PackageRun> ofGroup = new LinkedHashMap<>();
      for (TestPackage each : group.getValue()) {
        ofGroup.put(each.importPath(), new PackageRun(each.importPath()));
      }
      // What follows a flag that go does not know is handed to the binary, so packages come first.
      // Outside a module there is no import path, and go says best what is missing.
      arguments.addAll(group.getKey().inModule() ? ofGroup.keySet() : Set.of("."));
      arguments.addAll(flags);
      read(command(group.getKey(), "test", arguments), ofGroup, new Deadline(limit));
      runs.putAll(ofGroup);
    }
    return runs;
  }

  private void read(ProcessBuilder command, Map<String, PackageRun> runs, Deadline deadline)
      throws IOException {
    List<String> buildErrors = new ArrayList<>();
    workDirectory.run(
        command,
        deadline,
        line -> {
          TestEvent event = TestEvent.parse(line);
          PackageRun run = runs.get(event.importPath());
          if (run != null) {
            run.accept(event);
          } else if (!event.output().isBlank() && !event.output().startsWith("#")) {
            buildErrors.add(event.output().strip());
          }
          if (event.action().equals("start") || event.action().equals("run")) {
            deadline.restart();
          }
        });
    buildErrors.removeIf(line -> line.startsWith("go: downloading "));
    for (PackageRun run : runs.values()) {
      if (deadline.wasMissed()) {
        run.stoppedBecause(
            "it was stopped after "
                + deadline
                + "; pass a longer --timeout or a shorter --benchtime");
      } else if (!run.saidAnything()) {
        run.stoppedBecause(
            buildErrors.stream().limit(MOST_BUILD_ERRORS).collect(Collectors.joining("; ")));
      }
    }
  }

  /** By import path, all that each package's test binary is built from. */
  Map<String, Set<String>> dependencies(List<TestPackage> packages) throws IOException {
    Map<String, Set<String>> dependencies = new HashMap<>();
    for (Map.Entry<Build, List<TestPackage>> group : TestPackage.byBuild(packages).entrySet()) {
      List<String> arguments =
          new ArrayList<>(
              List.of("-e", "-test", "-json=false", "-f={{.ImportPath}} {{join .Deps \" \"}}"));
      group.getValue().forEach(each -> arguments.add(each.importPath()));
      workDirectory.run(
          command(group.getKey(), "list", arguments),
          new Deadline(null),
          line -> {
            // The binary is "p.test". What is built anew for it reads "q [p.test]".
            List<String> words = List.of(line.split(" ", -1));
            if (words.get(0).endsWith(".test")) {
              String tested = words.get(0).substring(0, words.get(0).lastIndexOf('.'));
              dependencies.put(tested, Set.copyOf(words));
            }
          });
    }
    return dependencies;
  }

  private static ProcessBuilder command(Build build, String verb, List<String> more) {
    BuildContext context = build.context();
    List<String> arguments = new ArrayList<>(List.of(verb));
    if (!context.userTags().isEmpty()) {
      arguments.add("-tags=" + String.join(",", context.userTags()));
    }
    arguments.addAll(more);
    GoCommand go = GoCommand.asUser(context, "measure");
    if (COVERAGE_FLAGS.stream().anyMatch(name -> context.flag(name) != null)) {
      // An empty GOFLAGS would bring back the one of go env -w.
      String others = new GoFlags(context.setting("GOFLAGS")).without(COVERAGE_FLAGS);
      go = go.with("GOFLAGS", ("-cover=false " + others).strip());
    }
    return go.in(build.directory(), arguments);
  }

  /** The pattern of -run or -bench that matches this name and no other. */
  static String exactly(String name) {
    return Stream.of(name.split("/", -1))
        .map(part -> "^" + part.replaceAll("[\\p{Punct}&&[^_]]", "\\\\$0") + "$")
        .collect(Collectors.joining("/"));
  }

  /**
   * The flag that leaves out the functions of these tests or benchmarks, and what the user does.
   */
  static List<String> skipping(Collection<String> names, @Nullable String ownPattern) {
    if (names.isEmpty()) {
      return List.of();
    }
    Stream<String> functions = names.stream().map(name -> exactly(functionOf(name)));
    Stream<String> own = Stream.ofNullable(ownPattern).filter(pattern -> !pattern.isEmpty());
    return List.of("-skip=" + Stream.concat(own, functions).collect(Collectors.joining("|")));
  }

  /** {@code TestA} for {@code TestA/case}. */
  static String functionOf(String name) {
    return name.split("/", 2)[0];
  }
}

package noalias.load;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import noalias.load.disk.Disk;
import noalias.load.disk.TextLists;
import noalias.load.module.MainModules;
import noalias.load.module.ModFile;
import noalias.source.SourceText;
import noalias.syntax.SyntaxException;
import org.jspecify.annotations.Nullable;

/** Gathers what went wrong, so that each thing is said once and in a fixed order. */
final class Problems {
  private record Topic(String before, String after, Set<String> subjects, Set<Path> modules) {}

  private final BuildContext context;
  private final Set<String> ofBuilds;
  private final Set<String> errors = new TreeSet<>();
  private final Map<String, Topic> topics = new TreeMap<>();

  private volatile boolean lacksImports;

  Problems(BuildContext context) {
    this.context = context;
    this.ofBuilds = new LinkedHashSet<>(context.notices());
  }

  synchronized void error(String message) {
    errors.add(message);
  }

  void error(Path path, String message) {
    error(display(path) + ": " + message);
  }

  void error(Path path, IOException failure) {
    error(path, Disk.reason(failure));
  }

  void errorsOf(MainModules modules) {
    for (Map.Entry<Path, List<ModFile.Fault>> file : modules.faults().entrySet()) {
      for (ModFile.Fault fault : file.getValue()) {
        String line = fault.line() == 0 ? "" : ":" + fault.line();
        error(display(file.getKey()) + line + ": " + fault.message());
      }
    }
  }

  /** Subjects with the same words around them share one notice. */
  synchronized void notice(String before, String subject, String after) {
    topic(before, after).subjects.add(subject);
  }

  synchronized void noticesOf(BuildContext build) {
    ofBuilds.addAll(build.notices());
  }

  /** A path as a message shows it: relative if it is below the working directory. */
  String display(Path path) {
    Path workingDirectory = context.workingDirectory();
    if (!path.startsWith(workingDirectory)) {
      return path.toString();
    }
    return path.equals(workingDirectory) ? "." : workingDirectory.relativize(path).toString();
  }

  /** The directories as a message shows them. */
  String listOf(Collection<Path> directories) {
    StringJoiner names = new StringJoiner(", ");
    for (Path directory : directories) {
      names.add(display(directory));
    }
    return names.toString();
  }

  private Topic topic(String before, String after) {
    Topic topic = topics.get(before + after);
    if (topic == null) {
      topic = new Topic(before, after, new TreeSet<>(), new TreeSet<>());
      topics.put(before + after, topic);
    }
    return topic;
  }

  /** {@code module} is where the advice is to be followed. */
  synchronized void missingImport(String importPath, String why, @Nullable Path module) {
    Topic topic = topic("cannot read ", ", so verdicts that hang on that are unknown: " + why);
    topic.subjects.add(importPath);
    lacksImports = true;
    if (module != null && !context.isInstalled(module)) {
      topic.modules.add(module);
    }
  }

  boolean lacksImports() {
    return lacksImports;
  }

  void brokenDependency(SourceText text, SyntaxException error) {
    String place = display(text.path()) + ":" + text.line(error.offset());
    missingImport("all of " + place + " (" + error.getMessage() + ")", "mend the file", null);
  }

  synchronized List<String> takeErrors() {
    List<String> taken = List.copyOf(errors);
    errors.clear();
    return taken;
  }

  synchronized List<String> notices() {
    List<String> notices = new ArrayList<>(ofBuilds);
    for (Topic topic : topics.values()) {
      notices.add(
          topic.before + TextLists.firstFew(topic.subjects) + topic.after + where(topic.modules));
    }
    return notices;
  }

  /** The module around the working directory, if it is the only one, needs no naming. */
  private String where(Set<Path> modules) {
    for (Path module : modules) {
      if (!context.workingDirectory().startsWith(module)) {
        return " in " + listOf(modules);
      }
    }
    return "";
  }
}

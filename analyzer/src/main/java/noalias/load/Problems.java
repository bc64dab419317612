package noalias.load;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import noalias.load.disk.Disk;
import noalias.load.disk.TextLists;
import noalias.load.module.MainModules;
import noalias.load.module.ModFile;
import noalias.source.SourceText;
import noalias.syntax.SyntaxException;

/** Gathers what went wrong, so that each thing is said once and in a fixed order. */
final class Problems {
  private record Topic(String before, String after, Set<String> subjects) {}

  private final BuildContext context;
  private final Set<String> errors = new TreeSet<>();
  private final Map<String, Topic> topics = new TreeMap<>();

  Problems(BuildContext context) {
    this.context = context;
  }

  synchronized void error(String message) {
    errors.add(message);
  }

  void error(Path path, String message) {
    error(context.display(path) + ": " + message);
  }

  void error(Path path, IOException failure) {
    error(path, Disk.reason(failure));
  }

  void errorsOf(MainModules modules) {
    for (Map.Entry<Path, List<ModFile.Fault>> file : modules.faults().entrySet()) {
      for (ModFile.Fault fault : file.getValue()) {
        String line = fault.line() == 0 ? "" : ":" + fault.line();
        error(context.display(file.getKey()) + line + ": " + fault.message());
      }
    }
  }

  /** Subjects with the same words around them share one notice. */
  synchronized void notice(String before, String subject, String after) {
    Topic topic = topics.get(before + after);
    if (topic == null) {
      topic = new Topic(before, after, new TreeSet<>());
      topics.put(before + after, topic);
    }
    topic.subjects.add(subject);
  }

  void missingImport(String importPath, String why) {
    notice("cannot read ", importPath, ", so verdicts that hang on that are unknown: " + why);
  }

  void brokenDependency(SourceText text, SyntaxException error) {
    String place = context.display(text.path()) + ":" + text.line(error.offset());
    missingImport("all of " + place + " (" + error.getMessage() + ")", "mend the file");
  }

  synchronized List<String> takeErrors() {
    List<String> taken = List.copyOf(errors);
    errors.clear();
    return taken;
  }

  synchronized List<String> notices() {
    List<String> notices = new ArrayList<>(context.notices());
    for (Topic topic : topics.values()) {
      notices.add(topic.before + TextLists.firstFew(topic.subjects) + topic.after);
    }
    return notices;
  }
}

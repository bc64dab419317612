package noalias.load.disk;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Every answer that {@link Disk} has given to one run, so that a later run can tell whether they
 * all still hold. It hears the thread that starts it, and every thread that that one starts.
 */
public final class DiskLog {
  /** What can be asked about a path. */
  public enum Topic {
    CONTENT,
    LISTING,
    REAL_PATH,
    EXISTS,
    IS_FILE,
    IS_DIRECTORY,
    IS_LINK,
    IS_EXECUTABLE
  }

  /** The path is a string, which costs a run that only validates less than a {@link Path}. */
  public record Question(Topic topic, String path) {
    // A record's own methods would first have to be linked, which takes longer than such a run.
    @Override
    public boolean equals(Object other) {
      return other instanceof Question that && topic == that.topic && path.equals(that.path);
    }

    @Override
    public int hashCode() {
      return path.hashCode() + topic.hashCode();
    }
  }

  /** The digest of an answer, and the {@link Stamp} that the path had just before. */
  public record Answer(long digest, long stamp) {}

  private static final InheritableThreadLocal<DiskLog> CURRENT = new InheritableThreadLocal<>();

  private final Map<Question, Answer> answers = new ConcurrentHashMap<>(4096);
  private final Map<Question, Answer> askedAgain = new HashMap<>(4096);
  private final long started;
  private volatile boolean stopped;

  private DiskLog(long started) {
    this.started = started;
  }

  /** {@code now} is the time in milliseconds. */
  public static DiskLog start(long now) {
    DiskLog log = new DiskLog(now);
    CURRENT.set(log);
    return log;
  }

  /** Null if nobody listens. */
  static @Nullable DiskLog current() {
    DiskLog log = CURRENT.get();
    return log == null || log.stopped ? null : log;
  }

  /** Says that the run's results hang on more than these answers, as after a crash. */
  public static void spoil() {
    DiskLog log = current();
    if (log != null) {
      log.stopped = true;
    }
  }

  /** False if it was spoiled, or if the disk has changed while the run was reading it. */
  public boolean isSound() {
    for (Map.Entry<Question, Answer> each : askedAgain.entrySet()) {
      if (answers.getOrDefault(each.getKey(), each.getValue()).digest != each.getValue().digest) {
        return false;
      }
    }
    return !stopped;
  }

  /** Also those that were asked again. */
  public Map<Question, Answer> answers() {
    Map<Question, Answer> all = new HashMap<>(askedAgain);
    all.putAll(answers);
    return all;
  }

  /** Forgets the answers to an earlier run's questions, which this one need not share. */
  public void dropAskedAgain() {
    askedAgain.clear();
  }

  /** A second answer that differs means that the disk changed during the run. */
  private void add(Question question, Answer answer) {
    Answer earlier = answers.putIfAbsent(question, answer);
    if (earlier != null && earlier.digest != answer.digest) {
      stopped = true;
    }
  }

  void add(Topic topic, Path path, long digest, @Nullable Stamp stamp) {
    long value = stamp == null ? Stamp.NONE : stamp.valueAt(started);
    add(new Question(topic, path.toString()), new Answer(digest, value));
  }

  /** Today's answer to an earlier run's question. It reads nothing whose stamp is the same. */
  public Answer askAgain(Question question, Answer earlier) {
    Path path = Path.of(question.path);
    try {
      if (earlier.stamp != Stamp.NONE && Stamp.of(path).value() == earlier.stamp) {
        askedAgain.put(question, earlier);
        return earlier;
      }
    } catch (IOException gone) {
      // Asking records why.
    }
    Disk.ask(question.topic, path);
    Answer now =
        Objects.requireNonNullElse(
            answers.remove(question), new Answer(~earlier.digest, Stamp.NONE));
    askedAgain.put(question, now);
    return now;
  }
}

package noalias.cache;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import noalias.check.CheckResult;
import noalias.check.snapshot.ConfiguredFile;
import noalias.check.snapshot.Snapshot;
import noalias.load.disk.Digest;
import noalias.load.disk.DiskLog;
import noalias.load.disk.DiskLog.Answer;
import noalias.load.disk.DiskLog.Question;
import noalias.load.disk.DiskLog.Topic;
import org.jspecify.annotations.Nullable;

/**
 * One run's use of the cache. There is an entry for each command line in each directory. It has
 * every answer that the run got from the disk and the environment, what it printed, and its {@link
 * FileResults}. While all the answers hold, so does the output.
 */
public final class CachedRun {
  private static final byte[] ABSENT = {};

  private final EntryStore store;
  private final long key;
  private final DiskLog log;
  private final WatchedEnvironment environment;
  private final Transcript transcript = new Transcript();

  /** The files whose content is all that has changed; null if more has, or there is no entry. */
  private @Nullable List<Path> edited;

  private byte[] output = ABSENT;
  private byte[] fileResults = ABSENT;
  private boolean restamped;
  private boolean checked;
  private boolean onlyPrints = true;

  /**
   * From here on the disk's answers are noted, on this thread and on those that it starts.
   *
   * @param request all that the run is told, other than by the disk and the environment
   */
  public CachedRun(Cache cache, List<String> request, Map<String, String> variables) {
    long now = cache.clock().getAsLong();
    Digest digest = new Digest().add(Long.toString(cache.build()));
    for (String word : request) {
      digest.add(word);
    }
    key = digest.value();
    store = new EntryStore(cache.directory(), now);
    environment = new WatchedEnvironment(variables);
    log = DiskLog.start(now);
    byte[] entry = store.read(key);
    if (entry != null) {
      validate(new Decoder(entry));
    }
  }

  /** The run must read its variables from this. */
  public Map<String, String> environment() {
    return environment;
  }

  /** The run must copy its output to this. */
  public Transcript transcript() {
    return transcript;
  }

  /** If nothing has changed, prints what was printed then, and gives that exit status. */
  public @Nullable Integer replay(Consumer<byte[]> out, Consumer<byte[]> err) {
    if (edited == null || !edited.isEmpty() || output.length == 0) {
      return null;
    }
    int status = Transcript.replay(output, out, err);
    if (restamped) {
      write();
    }
    return status;
  }

  /** Has those files checked whose results are not known. */
  public CheckResult check(
      Snapshot snapshot, Function<List<ConfiguredFile>, Map<Path, CheckResult>> checker) {
    List<ConfiguredFile> subjects = snapshot.subjects();
    FileResults earlier = stillValid(subjects);
    Map<Path, CheckResult> results = new HashMap<>();
    List<ConfiguredFile> unknown = new ArrayList<>();
    for (ConfiguredFile subject : subjects) {
      CheckResult known = earlier == null ? null : earlier.of(subject);
      if (known == null) {
        unknown.add(subject);
      } else {
        results.put(subject.path(), known);
      }
    }
    if (earlier == null) {
      // What only the earlier run asked must not outlive its results.
      log.dropAskedAgain();
    }
    results.putAll(checker.apply(unknown));
    // It is not known which file's check came upon a missing import, so all must be checked again.
    fileResults =
        earlier != null
            ? earlier.encode()
            : snapshot.lacksImports() ? ABSENT : FileResults.of(subjects, results).encode();
    checked = true;
    return CheckResult.sum(
        subjects.stream().map(each -> results.get(each.path())).filter(Objects::nonNull).toList());
  }

  /** Says that the run does more than print, so that its output is no substitute for it. */
  public void neverReplay() {
    onlyPrints = false;
  }

  /** Keeps the entry, if {@link #check} was called. */
  public void finish(int status) {
    if (checked) {
      output = onlyPrints && !environment.wasHandedOn() ? transcript.finish(status) : ABSENT;
      write();
    }
  }

  private @Nullable FileResults stillValid(List<ConfiguredFile> subjects) {
    if (edited == null || fileResults.length == 0) {
      return null;
    }
    FileResults earlier = FileResults.decode(fileResults);
    boolean holds = earlier.suits(subjects) && edited.stream().allMatch(earlier::outlasts);
    return holds && log.isSound() ? earlier : null;
  }

  private void validate(Decoder in) {
    List<String> names = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      names.add(in.text());
    }
    if (in.number() != environment.digestOf(names)) {
      return;
    }
    List<Path> changed = new ArrayList<>();
    Topic[] topics = Topic.values();
    for (int left = in.count(); left > 0; left--) {
      Question question = new Question(topics[in.count()], in.text());
      Answer earlier = new Answer(in.number(), in.number());
      Answer now = log.askAgain(question, earlier);
      restamped |= now.stamp() != earlier.stamp();
      if (now.digest() != earlier.digest()) {
        if (question.topic() != Topic.CONTENT || !question.path().endsWith(".go")) {
          return;
        }
        changed.add(Path.of(question.path()));
      }
    }
    output = in.bytes();
    fileResults = in.bytes();
    edited = changed;
  }

  @SuppressWarnings("EnumOrdinal") // Only the same build reads it.
  private void write() {
    Encoder out = new Encoder();
    List<String> names = environment.asked();
    out.each(names, out::text).number(environment.digestOf(names));
    out.each(
        log.answers().entrySet(),
        each ->
            out.count(each.getKey().topic().ordinal())
                .text(each.getKey().path())
                .number(each.getValue().digest())
                .number(each.getValue().stamp()));
    if (log.isSound()) {
      store.write(key, out.bytes(output).bytes(fileResults).finish());
    }
  }
}

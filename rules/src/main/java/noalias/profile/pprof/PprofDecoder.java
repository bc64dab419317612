package noalias.profile.pprof;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Decodes pprof's profile.proto. The constants are its field numbers. */
final class PprofDecoder {
  private static final int PROFILE_SAMPLE_TYPE = 1;
  private static final int PROFILE_SAMPLE = 2;
  private static final int PROFILE_LOCATION = 4;
  private static final int PROFILE_FUNCTION = 5;
  private static final int PROFILE_STRING = 6;
  private static final int PROFILE_TIME = 9;
  private static final int PROFILE_DURATION = 10;
  private static final int PROFILE_PERIOD = 12;
  private static final int VALUE_TYPE_NAME = 1;
  private static final int SAMPLE_LOCATION = 1;
  private static final int SAMPLE_VALUE = 2;
  private static final int SAMPLE_LABEL = 3;
  private static final int LABEL_KEY = 1;
  private static final int LABEL_NUMBER = 3;
  private static final int ID = 1;
  private static final int LOCATION_LINE = 4;
  private static final int LINE_FUNCTION = 1;
  private static final int LINE_NUMBER = 2;
  private static final int FUNCTION_NAME = 2;
  private static final int FUNCTION_FILE = 4;
  private static final int FUNCTION_START_LINE = 5;

  /** No Go heap holds a larger object, and below it the sums of a histogram cannot overflow. */
  private static final long LARGEST_OBJECT = 1L << 48;

  /** Samples without a size are left out, if they are at most this share of the profile. */
  private static final double MOST_WITHOUT_SIZE = 0.01;

  private final ProtoMessage profile;
  private final List<String> strings = new ArrayList<>();
  private final Map<Long, PprofFunction> functions = new HashMap<>();
  private final Map<Long, StackFrame> locations = new HashMap<>();
  private final StackFrame nameless = new StackFrame(new PprofFunction("", "", 0), 0, null);

  PprofDecoder(byte[] message) {
    this.profile = new ProtoMessage(message, 0, message.length);
  }

  HeapProfile decode() throws ProfileException {
    try {
      for (ProtoMessage string : profile.messages(PROFILE_STRING)) {
        strings.add(string.text());
      }
      SampleColumns columns = SampleColumns.of(sampleTypes());
      readFunctions();
      readLocations();
      return new HeapProfile(
          samples(columns),
          List.copyOf(functions.values()),
          profile.number(PROFILE_PERIOD),
          profile.number(PROFILE_DURATION) == 0 ? profile.number(PROFILE_TIME) : 0);
    } catch (IOException malformed) {
      throw notPprof();
    }
  }

  private List<String> sampleTypes() throws IOException, ProfileException {
    List<String> types = new ArrayList<>();
    for (ProtoMessage type : profile.messages(PROFILE_SAMPLE_TYPE)) {
      types.add(string(type.number(VALUE_TYPE_NAME)));
    }
    if (types.isEmpty()) {
      throw notPprof();
    }
    return types;
  }

  private void readFunctions() throws IOException, ProfileException {
    for (ProtoMessage function : profile.messages(PROFILE_FUNCTION)) {
      functions.put(
          function.number(ID),
          new PprofFunction(
              string(function.number(FUNCTION_NAME)),
              string(function.number(FUNCTION_FILE)),
              (int) function.number(FUNCTION_START_LINE)));
    }
  }

  /** A location lists its inlined calls from the innermost out, and none if it has no symbols. */
  private void readLocations() throws IOException {
    for (ProtoMessage location : profile.messages(PROFILE_LOCATION)) {
      List<ProtoMessage> lines = location.messages(LOCATION_LINE);
      StackFrame frame = null;
      for (int i = lines.size() - 1; i >= 0; i--) {
        ProtoMessage line = lines.get(i);
        PprofFunction pprofFunction =
            functions.getOrDefault(line.number(LINE_FUNCTION), nameless.pprofFunction());
        frame = new StackFrame(pprofFunction, (int) line.number(LINE_NUMBER), frame);
      }
      locations.put(location.number(ID), frame == null ? nameless : frame);
    }
  }

  private List<Sample> samples(SampleColumns columns) throws IOException, ProfileException {
    List<Sample> samples = new ArrayList<>();
    double all = 0;
    double withoutSize = 0;
    for (ProtoMessage sample : profile.messages(PROFILE_SAMPLE)) {
      long[] values = sample.numbers(SAMPLE_VALUE);
      if (values.length < columns.count()) {
        throw notPprof();
      }
      double amount = Math.abs((double) columns.amount(values));
      long size = size(sample);
      all += amount;
      if (size == 0) {
        withoutSize += amount;
      } else if (amount > 0) {
        samples.add(columns.sample(stack(sample), size, values));
      }
    }
    if (withoutSize > MOST_WITHOUT_SIZE * all) {
      throw new ProfileException(
          "its samples have lost the label `bytes`, which gives their sizes; use a profile as Go"
              + " wrote it, not one that a tool or service has merged");
    }
    HeapProfile.requireSummable(samples);
    // After pprof -diff_base, the base's samples stand negated beside the others.
    if (samples.stream().anyMatch(each -> each.objects() <= 0 || each.bytes() <= 0)) {
      samples = new SampleSums().add(samples).positive();
    }
    if (samples.isEmpty()) {
      throw new ProfileException("it holds no allocations; run longer, or with -memprofilerate=1");
    }
    return samples;
  }

  private List<StackFrame> stack(ProtoMessage sample) throws IOException, ProfileException {
    long[] ids = sample.numbers(SAMPLE_LOCATION);
    StackFrame[] stack = new StackFrame[ids.length];
    for (int i = 0; i < ids.length; i++) {
      StackFrame location = locations.get(ids[i]);
      if (location == null) {
        throw notPprof();
      }
      stack[i] = location;
    }
    return ids.length == 0 ? List.of(nameless) : Arrays.asList(stack);
  }

  /** 0 if it has no label that says. */
  private long size(ProtoMessage sample) throws IOException, ProfileException {
    long size = 0;
    for (ProtoMessage label : sample.messages(SAMPLE_LABEL)) {
      if (string(label.number(LABEL_KEY)).equals("bytes")) {
        size = label.number(LABEL_NUMBER);
      }
    }
    if (size < 0 || size > LARGEST_OBJECT) {
      throw notPprof();
    }
    return size;
  }

  private String string(long index) throws ProfileException {
    if (index < 0 || index >= strings.size()) {
      throw notPprof();
    }
    return strings.get((int) index);
  }

  private static ProfileException notPprof() {
    return ProfileException.withAdvice("it is not a pprof profile in binary form, or is cut short");
  }
}

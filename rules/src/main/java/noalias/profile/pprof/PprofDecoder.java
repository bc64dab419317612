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

  private static final String HOW = "; record one with go test -memprofile or /debug/pprof/allocs";

  private final ProtoMessage profile;
  private final List<String> strings = new ArrayList<>();
  private final Map<Long, PprofFunction> routines = new HashMap<>();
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
      List<String> types = sampleTypes();
      readFunctions();
      readLocations();
      List<Sample> samples = samples(types.indexOf("alloc_objects"), types.indexOf("alloc_space"));
      return new HeapProfile(
          samples, List.copyOf(routines.values()), profile.number(PROFILE_PERIOD));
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
    if (!types.contains("alloc_objects") || !types.contains("alloc_space")) {
      throw new ProfileException(
          (types.contains("cpu")
                  ? "it is a CPU profile, not a heap profile"
                  : "it is not a heap profile with alloc_objects and alloc_space, but measures "
                      + types.get(types.size() - 1))
              + HOW);
    }
    return types;
  }

  private void readFunctions() throws IOException, ProfileException {
    for (ProtoMessage function : profile.messages(PROFILE_FUNCTION)) {
      routines.put(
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
            routines.getOrDefault(line.number(LINE_FUNCTION), nameless.pprofFunction());
        frame = new StackFrame(pprofFunction, (int) line.number(LINE_NUMBER), frame);
      }
      locations.put(location.number(ID), frame == null ? nameless : frame);
    }
  }

  private List<Sample> samples(int objectsAt, int bytesAt) throws IOException, ProfileException {
    List<Sample> samples = new ArrayList<>();
    for (ProtoMessage sample : profile.messages(PROFILE_SAMPLE)) {
      long[] values = sample.numbers(SAMPLE_VALUE);
      if (values.length <= Math.max(objectsAt, bytesAt)) {
        throw notPprof();
      }
      long objects = values[objectsAt];
      long bytes = values[bytesAt];
      // The difference of two profiles has samples of nothing, or of less.
      if (objects > 0 && bytes > 0) {
        samples.add(new Sample(stack(sample), size(sample, bytes / objects), objects, bytes));
      }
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

  private long size(ProtoMessage sample, long mean) throws IOException, ProfileException {
    long size = mean;
    for (ProtoMessage label : sample.messages(SAMPLE_LABEL)) {
      if (string(label.number(LABEL_KEY)).equals("bytes")) {
        size = label.number(LABEL_NUMBER);
      }
    }
    if (size <= 0 || size > LARGEST_OBJECT) {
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
    return new ProfileException("it is not a pprof profile in binary form, or is cut short" + HOW);
  }
}

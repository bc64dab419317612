package noalias.profile.pprof;

import java.util.List;

/** Where each figure is among the values of a profile's samples; -1 for one that it lacks. */
record SampleColumns(int objects, int bytes, int liveObjects) {
  /** Either of the first two is enough, since a sample's size gives the other. */
  static SampleColumns of(List<String> types) throws ProfileException {
    SampleColumns columns =
        new SampleColumns(
            types.indexOf("alloc_objects"),
            types.indexOf("alloc_space"),
            types.indexOf("inuse_objects"));
    if (columns.objects >= 0 || columns.bytes >= 0) {
      return columns;
    }
    String last = types.get(types.size() - 1);
    throw ProfileException.withAdvice(
        types.contains("cpu")
            ? "it is a CPU profile, not a heap profile"
            : last.startsWith("inuse_")
                ? "it has only the memory in use, not all that was allocated"
                : "it is not a heap profile, but measures " + last);
  }

  int count() {
    return 1 + Math.max(objects, Math.max(bytes, liveObjects));
  }

  /** The bytes, or failing them the objects, which tell a sample's sign and its weight. */
  long amount(long[] values) {
    return values[bytes >= 0 ? bytes : objects];
  }

  Sample sample(List<StackFrame> stack, long size, long[] values) {
    long count = objects >= 0 ? values[objects] : Math.round((double) values[bytes] / size);
    long all = bytes >= 0 ? values[bytes] : Math.round((double) count * size);
    long live = liveObjects >= 0 ? Math.max(0, Math.min(count, values[liveObjects])) : 0;
    return new Sample(stack, size, count, all, live);
  }
}

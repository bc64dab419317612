package noalias.cli;

import com.google.protobuf.ByteString;
import com.google.protobuf.UnknownFieldSet;
import com.google.protobuf.UnknownFieldSet.Field;
import java.util.ArrayList;
import java.util.List;

/** Makes up a heap profile in pprof's format. The numbers are the fields of profile.proto. */
final class ProfileWriter {
  private final UnknownFieldSet.Builder profile = UnknownFieldSet.newBuilder();
  private final List<String> strings = new ArrayList<>(List.of(""));
  private final List<String> types;
  private boolean labelled = true;
  private int locations;

  ProfileWriter(long time) {
    this(time, "alloc_objects", "alloc_space");
  }

  ProfileWriter(long time, String... types) {
    this.types = List.of(types);
    profile.mergeVarintField(9, (int) time).mergeVarintField(12, 1);
    this.types.forEach(type -> add(1, message().mergeVarintField(1, string(type))));
  }

  ProfileWriter withoutSizes() {
    labelled = false;
    return this;
  }

  /** Each frame is a symbol, a file and a line, with spaces between, and the leaf comes first. */
  ProfileWriter sample(long size, long objects, String... frames) {
    UnknownFieldSet.Builder sample = message();
    for (String frame : frames) {
      String[] parts = frame.split(" ", -1);
      int id = ++locations;
      add(
          5,
          message()
              .mergeVarintField(1, id)
              .mergeVarintField(2, string(parts[0]))
              .mergeVarintField(4, string(parts[1])));
      UnknownFieldSet.Builder line =
          message().mergeVarintField(1, id).mergeVarintField(2, Integer.parseInt(parts[2]));
      add(
          4,
          message()
              .mergeVarintField(1, id)
              .mergeLengthDelimitedField(4, line.build().toByteString()));
      sample.mergeVarintField(1, id);
    }
    for (String type : types) {
      sample.mergeField(
          2,
          Field.newBuilder().addVarint(type.endsWith("_space") ? size * objects : objects).build());
    }
    if (labelled) {
      UnknownFieldSet.Builder label =
          message().mergeVarintField(1, string("bytes")).mergeVarintField(3, (int) size);
      sample.mergeLengthDelimitedField(3, label.build().toByteString());
    }
    add(2, sample);
    return this;
  }

  /** Call it once. */
  byte[] bytes() {
    strings.forEach(each -> profile.mergeLengthDelimitedField(6, ByteString.copyFromUtf8(each)));
    return profile.build().toByteArray();
  }

  private void add(int field, UnknownFieldSet.Builder message) {
    profile.mergeLengthDelimitedField(field, message.build().toByteString());
  }

  private int string(String text) {
    strings.add(text);
    return strings.size() - 1;
  }

  private static UnknownFieldSet.Builder message() {
    return UnknownFieldSet.newBuilder();
  }
}

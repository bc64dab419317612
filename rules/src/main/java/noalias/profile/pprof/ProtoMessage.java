package noalias.profile.pprof;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.WireFormat;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A protobuf message, whose fields are read by number when they are asked for. */
final class ProtoMessage {
  private final byte[] bytes;
  private final int offset;
  private final int length;

  ProtoMessage(byte[] bytes, int offset, int length) {
    this.bytes = bytes;
    this.offset = offset;
    this.length = length;
  }

  /** The values of a repeated field of messages or strings. */
  List<ProtoMessage> messages(int field) throws IOException {
    List<ProtoMessage> messages = new ArrayList<>();
    CodedInputStream in = open();
    while (seek(in, field)) {
      int size = in.readRawVarint32();
      messages.add(new ProtoMessage(bytes, offset + in.getTotalBytesRead(), size));
      in.skipRawBytes(size);
    }
    return messages;
  }

  /** The values of a repeated integer field, packed or not. */
  long[] numbers(int field) throws IOException {
    long[] numbers = new long[4];
    int count = 0;
    CodedInputStream in = open();
    while (seek(in, field)) {
      boolean packed = WireFormat.getTagWireType(in.getLastTag()) != WireFormat.WIRETYPE_VARINT;
      int size = packed ? in.readRawVarint32() : 1;
      for (long end = (long) in.getTotalBytesRead() + size; in.getTotalBytesRead() < end; ) {
        numbers = count < numbers.length ? numbers : Arrays.copyOf(numbers, count * 4);
        numbers[count++] = in.readInt64();
      }
    }
    return Arrays.copyOf(numbers, count);
  }

  /** The value of an integer field, which is 0 if absent. */
  long number(int field) throws IOException {
    CodedInputStream in = open();
    return seek(in, field) ? in.readInt64() : 0;
  }

  /** These bytes as a string. */
  String text() {
    return new String(bytes, offset, length, UTF_8);
  }

  private CodedInputStream open() {
    return CodedInputStream.newInstance(bytes, offset, length);
  }

  private static boolean seek(CodedInputStream in, int field) throws IOException {
    for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
      if (WireFormat.getTagFieldNumber(tag) == field) {
        return true;
      }
      in.skipField(tag);
    }
    return false;
  }
}

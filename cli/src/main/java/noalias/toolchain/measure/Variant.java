package noalias.toolchain.measure;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.check.FixedFile;

/** The code with some files replaced, which go is told of through -overlay. */
final class Variant {
  private final WorkDirectory workDirectory;
  private final List<FixedFile> files;
  private final List<String> flags;
  private final Map<TestPackage, Path> binaries = new HashMap<>();

  Variant(WorkDirectory workDirectory, List<FixedFile> files) throws IOException {
    this.workDirectory = workDirectory;
    this.files = files;
    this.flags = files.isEmpty() ? List.of() : List.of("-overlay=" + writeOverlay());
  }

  private Path writeOverlay() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (JsonGenerator json = new JsonFactory().createGenerator(bytes)) {
      json.writeStartObject();
      json.writeObjectFieldStart("Replace");
      for (FixedFile file : files) {
        Path draft = workDirectory.write(".go", file.fixed().bytes());
        json.writeStringField(file.original().path().toString(), draft.toString());
      }
    }
    return workDirectory.write(".json", bytes.toByteArray());
  }

  List<FixedFile> files() {
    return files;
  }

  List<String> flags() {
    return flags;
  }

  /** Where a package's test binary is kept, so that go links it only once. */
  Path binaryOf(TestPackage tested) {
    return binaries.computeIfAbsent(tested, unused -> workDirectory.newFile(".test"));
  }

  /** Frees their space. A later run links them again. */
  void deleteBinaries() throws IOException {
    for (Path binary : binaries.values()) {
      Files.deleteIfExists(binary);
    }
  }
}

package noalias.report.sarif;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.zip.GZIPOutputStream;

/**
 * What code scanning takes.
 *
 * @param results an upload with more is rejected
 * @param gzippedBytes a larger upload is rejected
 * @param shown how many results of an accepted upload are kept
 */
record UploadLimits(int results, int gzippedBytes, int shown) {
  static final UploadLimits GITHUB = new UploadLimits(25_000, 10_000_000, 5_000);

  boolean fits(String document) throws IOException {
    byte[] bytes = document.getBytes(UTF_8);
    if (bytes.length <= gzippedBytes) {
      return true;
    }
    var gzipped = new ByteArrayOutputStream();
    try (var gzip = new GZIPOutputStream(gzipped)) {
      gzip.write(bytes);
    }
    return gzipped.size() <= gzippedBytes;
  }

  String describeCut(int kept, int found) {
    return "the SARIF log holds %d of %d findings, warnings first: GitHub rejects more than %d results or %d MB gzipped. Check fewer packages at a time, or use --format json"
        .formatted(kept, found, results, gzippedBytes / 1_000_000);
  }

  String describeHidden(int count) {
    return "GitHub code scanning shows only %d of these %d results, the most severe first"
        .formatted(shown, count);
  }
}

package noalias.report;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import noalias.finding.Finding;

/** One output format for findings. */
public interface Reporter {
  /** Writes the findings, which are sorted by file and position, and leaves {@code out} open. */
  void report(List<Finding> findings, Writer out) throws IOException;
}

package noalias.report;

import java.io.IOException;
import java.util.List;
import noalias.finding.Finding;
import noalias.terminal.Output;

/** One output format for findings. */
public interface Reporter {
  /** Writes the findings in their order, and leaves {@code out} open. */
  void report(List<Finding> findings, Output out) throws IOException;
}

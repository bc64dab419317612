package noalias.toolchain.measure;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import noalias.finding.Finding;
import noalias.fix.Fix;

/** A finding, and one of the fixes that it offers. */
record Candidate(Finding finding, Fix fix) {
  /** None for a finding that does not rest on the profile. */
  static List<Candidate> of(Finding finding) {
    Fix best = finding.profile() == null ? null : finding.fix();
    return best == null
        ? List.of()
        : Stream.concat(Stream.of(best), best.alternatives().stream())
            .map(fix -> new Candidate(finding, fix))
            .toList();
  }

  Path file() {
    return fix.textOr(finding.text()).path();
  }
}

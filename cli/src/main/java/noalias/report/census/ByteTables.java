package noalias.report.census;

import static noalias.profile.pprof.Units.bytes;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import noalias.profile.pprof.Units;
import noalias.site.CauseKind;
import noalias.site.Verdict;
import noalias.terminal.Chart;
import noalias.terminal.Chart.Row;

/** The tables in which each append weighs what a profile shows it allocating. */
record ByteTables(ByteCensus census) {
  Census.Part part() {
    return new Census.Part(List.of(savings(), allocated(), causes()), packages());
  }

  private Chart packages() {
    List<Row> rows = new ArrayList<>();
    for (Map.Entry<String, ProfileBytes> entry : census.packages().entrySet()) {
      ProfileBytes each = entry.getValue();
      List<String> figures =
          List.of(bytes(each.bytes()), bytes(each.outgrown()), bytes(each.saved()));
      rows.add(new Row(entry.getKey(), figures, each.bytes(), each.outgrown()));
    }
    List<String> columns = List.of("bytes", "outgrown", "saved");
    return new Chart("Package, in bytes", columns, "outgrown", rows).heaviestFirst();
  }

  /** The answer in a sentence. */
  String conclusion() {
    long today = census.total().saved();
    long lifted = census.total().savedIf(CompilerChange.GATE_LIFTED);
    return "A freeing toolchain would save this program "
        + (today == 0 ? "nothing" : share(today) + " of its allocated bytes")
        + " today, and "
        + (lifted == 0 ? "nothing" : share(lifted))
        + " with the pointer gate lifted.";
  }

  String share(long bytes) {
    return Units.percent(census.profiled() == 0 ? 0 : (double) bytes / census.profiled());
  }

  private Table allocated() {
    ProfileBytes total = census.total();
    long outgrown = total.outgrown();
    long unknown = total.outgrown(Verdict.UNKNOWN);
    List<Row> rows = new ArrayList<>();
    rows.add(row("in all", census.profiled(), outgrown));
    rows.add(row("by appends", total.bytes(), outgrown));
    rows.add(row("outgrown", outgrown, outgrown));
    if (unknown > 0) {
      rows.add(row("outgrown, verdict unknown", unknown, unknown));
    }
    String note =
        "An array is outgrown when append copies the slice to a larger one. The appends of"
            + " libraries count too.";
    return new Table("Allocated", List.of("bytes", "share"), "outgrown", rows, note);
  }

  private Table causes() {
    ProfileBytes total = census.total();
    List<Row> rows = new ArrayList<>();
    for (CauseKind cause : Census.CAUSES) {
      long outgrown = total.outgrownBlockedBy(cause);
      long alone = total.outgrownBlockedOnlyBy(cause);
      List<String> figures =
          List.of(bytes(total.bytesBlockedBy(cause)), bytes(outgrown), bytes(alone));
      rows.add(new Row(cause.id(), figures, outgrown, alone));
    }
    String note =
        "What the appends that a cause blocks allocated, the part that they outgrew, and the part"
            + " of that which no other cause blocks.";
    return new Table("Cause, in bytes", List.of("bytes", "outgrown", "alone"), "alone", rows, note);
  }

  private Table savings() {
    long today = census.total().saved();
    List<Row> rows = new ArrayList<>();
    rows.add(row("nothing changed", today, 0));
    for (CompilerChange change : CompilerChange.ALL) {
      long saved = census.total().savedIf(change);
      rows.add(row(change.description(), saved, saved - today));
    }
    String note =
        "Only outgrown arrays from 16 B to under 32 KiB are freed. " + CompilerChange.GATE;
    return new Table("Saved by freeing if", List.of("bytes", "share"), "gain", rows, note);
  }

  private Row row(String label, long bytes, long highlight) {
    return new Row(label, List.of(bytes(bytes), share(bytes)), bytes, highlight);
  }
}

package noalias.report;

import static noalias.profile.pprof.Units.bytes;
import static noalias.profile.pprof.Units.percent;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import noalias.profile.pprof.AppendProfile;

/** A profile's figures for one append, as the terminal and the page both say them. */
public final class ProfileText {
  private static final int MOST_LENGTHS = 4;
  private static final int MOST_CALLERS = 3;

  /** A label of one word, and what follows it. */
  public record Remark(String label, String text) {}

  private ProfileText() {}

  static String outgrown(AppendProfile waste) {
    return bytes(waste.outgrown())
        + " of its "
        + bytes(waste.bytes())
        + " outgrown, "
        + percent(waste.share())
        + " of the profile";
  }

  /** The bytes, and the final lengths and the callers where those are known. */
  public static List<Remark> remarks(AppendProfile waste) {
    List<Remark> remarks = new ArrayList<>();
    remarks.add(new Remark("profile", outgrown(waste)));
    if (!waste.lengths().isEmpty()) {
      remarks.add(new Remark("lengths", lengths(waste.lengths())));
    }
    if (!waste.callers().isEmpty()) {
      remarks.add(new Remark("callers", callers(waste)));
    }
    return remarks;
  }

  /** The commonest, from the shortest up. */
  private static String lengths(List<AppendProfile.Length> lengths) {
    long slices = 0;
    for (AppendProfile.Length length : lengths) {
      slices += length.slices();
    }
    List<AppendProfile.Length> shown = new ArrayList<>(lengths);
    shown.sort((a, b) -> Long.compare(b.slices(), a.slices()));
    shown = shown.subList(0, Math.min(MOST_LENGTHS, shown.size()));
    shown.sort((a, b) -> Long.compare(a.least(), b.least()));
    StringJoiner words = new StringJoiner(", ");
    String verb = " of the slices end at ";
    for (AppendProfile.Length length : shown) {
      String most = length.most() == length.least() ? "" : "-" + length.most();
      words.add(percent((double) length.slices() / slices) + verb + length.least() + most);
      verb = " at ";
    }
    long longest = lengths.get(lengths.size() - 1).most();
    boolean longestShown = shown.get(shown.size() - 1).most() == longest;
    return words + (longestShown ? "" : "; none is longer than " + longest);
  }

  private static String callers(AppendProfile waste) {
    StringJoiner words = new StringJoiner(", ");
    List<AppendProfile.Caller> callers = waste.callers();
    for (AppendProfile.Caller caller : callers.subList(0, Math.min(MOST_CALLERS, callers.size()))) {
      String file = caller.file().substring(caller.file().lastIndexOf('/') + 1);
      String share = percent((double) caller.bytes() / waste.bytes());
      words.add(share + " " + caller.function() + " (" + file + ":" + caller.line() + ")");
    }
    return words.toString();
  }
}

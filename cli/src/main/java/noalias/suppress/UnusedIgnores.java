package noalias.suppress;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import noalias.command.Suggestion;
import noalias.config.RuleCatalog;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.rules.Rules;
import noalias.site.Site;
import noalias.site.Verdict;
import noalias.source.SourceText;
import noalias.syntax.Comment;
import org.jspecify.annotations.Nullable;

/** Finds each {@code //noalias:ignore} that suppresses nothing. Other tools own the other forms. */
public final class UnusedIgnores {
  public static final String RULE = Rules.UNUSED_IGNORE.id();

  private UnusedIgnores() {}

  /** {@code possible} holds every finding that some choice of rules would report. */
  public static List<Finding> find(
      Suppressions suppressions, List<Finding> possible, List<Site> sites) {
    SourceText text = suppressions.text;
    TreeMap<Integer, Set<String>> rulesByLine = new TreeMap<>();
    for (Finding finding : possible) {
      rulesByLine
          .computeIfAbsent(text.line(finding.start()), line -> new TreeSet<>())
          .add(finding.rule().id());
    }
    // With every import at hand, or on another platform, these may need their ignore.
    BitSet undecided = new BitSet();
    for (Site site : sites) {
      if (site.verdict() == Verdict.UNKNOWN || site.verdict() == Verdict.NOT_COMPILED) {
        undecided.set(text.line(site.offset()));
      }
    }

    List<Finding> unused = new ArrayList<>();
    for (Suppression suppression : suppressions.all) {
      if (suppression.directive().kind() != Directive.Kind.OWN) {
        continue;
      }
      int first = suppression.firstLine();
      int end = suppression.lastLine() + 1;
      Set<String> present = new TreeSet<>();
      rulesByLine.subMap(first, end).values().forEach(present::addAll);
      String fault = fault(suppression.directive(), present, !undecided.get(first, end).isEmpty());
      if (fault != null) {
        Comment at = suppression.comment();
        String message = "//" + Directive.OWN + " " + fault;
        unused.add(
            new Finding(
                Rules.UNUSED_IGNORE,
                Level.WARNING,
                text,
                at.start(),
                at.end(),
                "",
                message,
                List.of(),
                List.of(),
                Finding.NO_FIX));
      }
    }
    return unused;
  }

  private static @Nullable String fault(
      Directive directive, Set<String> present, boolean undecided) {
    for (String name : directive.names()) {
      if (!RuleCatalog.ids().contains(name)) {
        return "names an " + Suggestion.unknown("rule", name, RuleCatalog.ids());
      }
    }
    if (undecided || present.stream().anyMatch(directive::applies)) {
      return null;
    }
    return present.isEmpty()
        ? "suppresses nothing; remove it, or move it to the line of the append or defer"
        : "suppresses nothing: the rule that reports here is " + String.join(", ", present);
  }
}

package noalias.check.suppress;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import noalias.config.RuleCatalog;
import noalias.config.Suggestion;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.finding.Message;
import noalias.finding.ProfileRule;
import noalias.load.disk.TextLists;
import noalias.query.directive.LineComment;
import noalias.query.directive.MustFreeMarks;
import noalias.rules.Rules;
import noalias.site.Site;
import noalias.site.Verdict;
import noalias.source.SourceText;
import noalias.syntax.SourceFile;
import noalias.syntax.TopLevel;
import org.jspecify.annotations.Nullable;

/** Finds each {@code //noalias:ignore} that suppresses nothing. Other tools own the other forms. */
public final class UnusedIgnores {
  private static final String COMMENT = Message.code("//" + Ignore.OWN);

  private UnusedIgnores() {}

  /** {@code possible} holds every finding that some choice of rules would report. */
  public static List<Finding> find(
      Suppressions suppressions, List<Finding> possible, List<Site> sites) {
    SourceText text = suppressions.text;
    TreeMap<Integer, List<Finding>> byLine = new TreeMap<>();
    for (Finding finding : possible) {
      byLine.computeIfAbsent(text.line(finding.start()), line -> new ArrayList<>()).add(finding);
      if (finding.declaration() != Finding.NOWHERE) {
        byLine
            .computeIfAbsent(text.line(finding.declaration()), line -> new ArrayList<>())
            .add(finding);
      }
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
      if (suppression.ignore().kind() != Ignore.Kind.OWN) {
        continue;
      }
      int first = suppression.lines().first();
      int end = suppression.lines().last() + 1;
      List<Finding> present = new ArrayList<>();
      byLine.subMap(first, end).values().forEach(present::addAll);
      Message fault = fault(suppression.ignore(), present, !undecided.get(first, end).isEmpty());
      if (fault != null) {
        unused.add(finding(text, suppression.comment(), fault));
      }
    }
    for (LineComment comment : suppressions.comments) {
      Message fault = misspelling(comment);
      if (fault != null) {
        unused.add(finding(text, comment, fault));
      }
    }
    return unused;
  }

  private static Finding finding(SourceText text, LineComment at, Message fault) {
    return new Finding(
        Rules.UNUSED_IGNORE,
        Level.WARNING,
        text,
        at.start(),
        at.end(),
        "",
        fault.toString(),
        List.of(),
        List.of(),
        Finding.NO_FIX);
  }

  /** A slip in a directive's own name would leave a plain comment, which does nothing. */
  private static @Nullable Message misspelling(LineComment comment) {
    if (!comment.words().startsWith(Ignore.PREFIX)) {
      return null;
    }
    String word = "//" + comment.words().split("\\s", 2)[0];
    String meant = Suggestion.within(2, word, List.of("//" + Ignore.OWN, MustFreeMarks.DIRECTIVE));
    return meant == null || word.startsWith(meant)
        ? null
        : new Message(
            "write " + Message.code(meant) + " here",
            "there is no directive " + Message.code(word) + ", so this comment does nothing");
  }

  /** The declarations whose findings may put one to use. */
  public static List<TopLevel> concerned(Suppressions suppressions, SourceFile source) {
    BitSet lines = new BitSet();
    for (Suppression suppression : suppressions.all) {
      if (suppression.ignore().kind() == Ignore.Kind.OWN) {
        lines.set(suppression.lines().first(), suppression.lines().last() + 1);
      }
    }
    SourceText text = source.text();
    List<TopLevel> concerned = new ArrayList<>(source.declarations());
    concerned.removeIf(
        each -> lines.get(text.line(each.start()), text.line(each.end()) + 1).isEmpty());
    return concerned;
  }

  private static @Nullable Message fault(Ignore ignore, List<Finding> present, boolean undecided) {
    for (String name : ignore.names()) {
      if (!RuleCatalog.ids().contains(name)) {
        String nearest = Suggestion.nearest(name, RuleCatalog.ids());
        return new Message(
            nearest == null
                ? "correct the name in this " + COMMENT
                : "write " + Message.code(nearest) + " in this " + COMMENT,
            "there is no rule " + Message.code(name));
      }
    }
    // Another profile may need it.
    if (undecided
        || ignore.names().stream().anyMatch(name -> Rules.named(name) instanceof ProfileRule)
        || present.stream().anyMatch(ignore::applies)) {
      return null;
    }
    Set<String> rules = new TreeSet<>();
    present.forEach(finding -> rules.add(Message.code(finding.rule().id())));
    return rules.isEmpty()
        ? new Message(
            "remove this " + COMMENT + ", or move it to the line of a finding",
            "it suppresses nothing here")
        : new Message(
            "name "
                + TextLists.joined(List.copyOf(rules))
                + " in this "
                + COMMENT
                + ", or remove it",
            "the rules that it names report nothing here");
  }
}

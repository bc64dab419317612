package noalias.toolchain;

import java.util.ArrayList;
import java.util.List;
import noalias.site.AppendSite;
import noalias.site.Copy;
import noalias.site.DeclarationSites;
import noalias.site.Verdict;
import noalias.source.SourceText;
import noalias.syntax.Node;
import org.jspecify.annotations.Nullable;

/** Compares the verdicts for one append, and for its copies, with the compiler's answers. */
final class AppendVerifier {
  final AppendSite site;
  final LineVerifier line;
  final List<ExpectedVerdict> copies = new ArrayList<>();

  private final CompilerOutput answers;
  private final SourceText text;
  private final Node declaration;
  private final CompilerPosition place;
  private final @Nullable ExpectedVerdict body;

  /** Ask for rulings only when all the appends of its line have a judge. */
  AppendVerifier(
      AppendSite site,
      DeclarationSites in,
      SourceText text,
      LineVerifier line,
      CompilerOutput answers) {
    this.site = site;
    this.line = line;
    this.answers = answers;
    this.text = text;
    this.declaration = in.declaration();
    this.place = CompilerPosition.of(text, site.call().leftParen());
    Copy.Host host = in.copies().bodyOf(site.call());
    this.body =
        host == null ? null : new ExpectedVerdict(site, null, EmittedFunction.of(host, false));
    for (Copy copy : in.copies().of(site.call())) {
      copies.add(
          new ExpectedVerdict(
              site, copy, EmittedFunction.of(copy.host(), copy.kind() == Copy.Kind.WRAPPER)));
    }
    if (body != null) {
      line.add(body);
    }
    copies.forEach(line::add);
  }

  boolean hasBody() {
    return body != null && body.function().declared() != null;
  }

  Agreement ruleOnSite() {
    if (hasProof() && !mayBeProvedHere()) {
      return Agreement.disagree("proved");
    } else if (site.verdict() == Verdict.NOT_COMPILED) {
      return line.unclaimed().isEmpty() ? Agreement.AGREE : Agreement.disagree("compiled");
    }
    return body != null ? rule(body) : byCopies();
  }

  Agreement rule(ExpectedVerdict claim) {
    Agreement byCalls = line.rule(claim);
    CompilerPosition declared = claim.function().declared();
    boolean compiled = declared == null || answers.hasFunctionAt(declared);
    if (!isReportedHere(claim) || !compiled || place.column() == 0 || hasProof()) {
      return byCalls;
    } else if (Boolean.TRUE.equals(claim.proved())) {
      return Agreement.disagree("not proved");
    }
    // Without the proof the gates do not matter, so no call is needed to show them.
    boolean unproved = Boolean.FALSE.equals(claim.proved());
    return unproved && byCalls.kind() == Agreement.Kind.NOT_COMPARED ? Agreement.AGREE : byCalls;
  }

  /**
   * A generic function's verdict must be that of every shape in its own package. One of a literal
   * that is inlined everywhere is missed if any of its copies is, unless just one stays a function.
   */
  private Agreement byCopies() {
    if (site.verdict() == Verdict.UNKNOWN) {
      return Agreement.UNKNOWN;
    }
    boolean generic = copies.stream().anyMatch(claim -> kindOf(claim) == Copy.Kind.SHAPE);
    List<ExpectedVerdict> standing =
        copies.stream().filter(c -> isInOwnDeclaration(c) && stands(c)).toList();
    Agreement agreement = Agreement.NO_CODE;
    for (ExpectedVerdict claim : !generic && standing.size() == 1 ? standing : copies) {
      if (generic ? kindOf(claim) != Copy.Kind.SHAPE : !isInOwnDeclaration(claim)) {
        continue;
      }
      Agreement one = rule(claim);
      boolean same = claim.verdict() == site.verdict();
      if (one.kind() == Agreement.Kind.DISAGREE && same) {
        return one;
      } else if (one.kind() == Agreement.Kind.AGREE && !same) {
        if (generic ? isOfOwnPackage(claim) : site.verdict() == Verdict.FREED) {
          return Agreement.disagree(claim.verdict().id());
        }
      } else if (same && agreement.kind() != Agreement.Kind.AGREE) {
        agreement = one;
      }
    }
    return agreement;
  }

  private static boolean stands(ExpectedVerdict claim) {
    return claim.copy() != null && !claim.copy().host().isInlined();
  }

  private boolean hasProof() {
    return place.column() != 0 && answers.hasProofAt(place);
  }

  /** A copy of its function literal has its proof reported at the append too. */
  private boolean mayBeProvedHere() {
    return !Boolean.FALSE.equals(site.proved())
        || copies.stream()
            .filter(c -> isInOwnDeclaration(c) || (kindOf(c) == Copy.Kind.WRAPPER && stands(c)))
            .anyMatch(c -> !Boolean.FALSE.equals(c.proved()));
  }

  /** The compiler reports an inlined copy's proof at the call, and any other at the append. */
  private static boolean isReportedHere(ExpectedVerdict claim) {
    Copy copy = claim.copy();
    return copy == null || (copy.kind() == Copy.Kind.SHAPE && !copy.host().isInlined());
  }

  private boolean isInOwnDeclaration(ExpectedVerdict claim) {
    Copy copy = claim.copy();
    if (copy == null) {
      return true;
    }
    int offset = copy.host().offset() < 0 ? copy.offset() : copy.host().offset();
    return copy.kind() != Copy.Kind.WRAPPER
        && copy.host().text().path().equals(text.path())
        && declaration.start() <= offset
        && offset < declaration.end();
  }

  private boolean isOfOwnPackage(ExpectedVerdict shape) {
    Copy copy = shape.copy();
    return copy != null
        && copy.text().path().resolveSibling("").equals(text.path().resolveSibling(""));
  }

  private static Copy.@Nullable Kind kindOf(ExpectedVerdict claim) {
    return claim.copy() == null ? null : claim.copy().kind();
  }
}

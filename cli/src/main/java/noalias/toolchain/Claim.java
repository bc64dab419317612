package noalias.toolchain;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.facts.Facts;
import noalias.site.AppendSite;
import noalias.site.DeclarationSites;
import noalias.site.FileSites;
import noalias.site.Site;
import noalias.source.SourceText;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Stmt;
import noalias.syntax.Trees;
import noalias.types.Type;

/**
 * A verdict, with what it takes to find the compiler's answer for the same site.
 *
 * @param place where the compiler reports it: an append at its parenthesis
 * @param body the line of the innermost function, literal or range-over-func body around it
 * @param literalsOnThatLine 0 if that body is the declaration's own
 * @param isAloneOnLine whether no other append is reported on its line
 */
record Claim(Site site, Place place, Place body, int literalsOnThatLine, boolean isAloneOnLine) {

  /** A function that the compiler makes of {@code body}, and declares at {@code start}. */
  private record Literal(int start, Node body) {}

  static List<Claim> allIn(FileSites analysis) {
    SourceText text = analysis.source().text();
    Path file = Transcript.real(text.path());
    Map<Integer, Integer> appendsByLine = new HashMap<>();
    for (DeclarationSites declaration : analysis.declarations()) {
      for (Site site : declaration.sites()) {
        appendsByLine.merge(
            text.line(reportedAt(site)), site instanceof AppendSite ? 1 : 0, Integer::sum);
      }
    }
    List<Claim> claims = new ArrayList<>();
    for (DeclarationSites declaration : analysis.declarations()) {
      List<Literal> literals = literalsOf(declaration);
      for (Site site : declaration.sites()) {
        int offset = reportedAt(site);
        int bodyLine = text.line(declaration.declaration().start());
        boolean inLiteral = false;
        for (Literal literal : literals) {
          if (literal.body.start() <= offset && offset < literal.body.end()) {
            bodyLine = text.line(literal.start);
            inLiteral = true;
          }
        }
        Place body = new Place(file, bodyLine, 0);
        long neighbours = literals.stream().filter(l -> text.line(l.start) == body.line()).count();
        claims.add(
            new Claim(
                site,
                new Place(file, text.line(offset), text.column(offset)),
                body,
                inLiteral ? (int) neighbours : 0,
                appendsByLine.getOrDefault(text.line(offset), 0) == 1));
      }
    }
    return claims;
  }

  private static int reportedAt(Site site) {
    return site instanceof AppendSite append ? append.call().leftParen() : site.offset();
  }

  /** Outer ones first. */
  private static List<Literal> literalsOf(DeclarationSites declaration) {
    List<Node> nodes = new ArrayList<>();
    Trees.walk(
        declaration.declaration(),
        node -> {
          if (node instanceof Expr.FuncLit || node instanceof Stmt.Range) {
            nodes.add(node);
          }
          return true;
        });
    List<Literal> literals = new ArrayList<>();
    Facts facts = null;
    for (Node node : nodes) {
      if (node instanceof Expr.FuncLit literal) {
        literals.add(new Literal(literal.start(), literal.body()));
      } else if (node instanceof Stmt.Range loop) {
        facts = facts == null ? declaration.facts().get() : facts;
        if (facts.structureOf(loop.operand()) instanceof Type.Signature) {
          literals.add(new Literal(loop.start(), loop.body()));
        }
      }
    }
    return literals;
  }
}

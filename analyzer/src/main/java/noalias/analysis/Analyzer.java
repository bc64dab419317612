package noalias.analysis;

import java.util.ArrayList;
import java.util.List;
import noalias.inline.Callees;
import noalias.load.GoFile;
import noalias.load.Loader;
import noalias.lower.Lower;
import noalias.parse.GoParser;
import noalias.resolve.FileScope;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Mentions;
import noalias.resolve.Program;
import noalias.site.DeclarationSites;
import noalias.site.FileSites;
import noalias.site.FileSites.Failure;
import noalias.source.SourceText;
import noalias.syntax.Decl;
import noalias.syntax.SourceFile;
import noalias.syntax.SyntaxException;
import noalias.syntax.TopLevel;
import noalias.types.LimitException;

/** Gives the compiler's answer for every append and defer of a file. Threads may share one. */
public final class Analyzer {
  private final Program program;
  private final Callees callees;

  public Analyzer(Loader loader) {
    this.program = new Program(loader, Lower::evaluate);
    this.callees = new Callees(loader.context());
  }

  /** What cannot be checked is among the result's failures; the rest is still checked. */
  public FileSites analyze(GoFile file) {
    return analyze(file, true);
  }

  /**
   * Without {@code everyDefer}, it passes over a declaration that has no append, and no loop or
   * goto that could repeat a defer.
   */
  public FileSites analyze(GoFile file, boolean everyDefer) {
    SourceFile source = file.source();
    for (TopLevel outline : source.declarations()) {
      if (isWanted(outline, source, everyDefer)) {
        return analyze(file, program.scopeOf(file), everyDefer);
      }
    }
    return new FileSites(
        source, List.of(), syntaxErrors(source), text -> reanalyze(file, text, everyDefer));
  }

  private FileSites reanalyze(GoFile file, SourceText text, boolean everyDefer) {
    FileScope scope = program.scopeOf(file, GoParser.parse(text));
    FileSites sites = analyze(file, scope, everyDefer);
    callees.forget(scope.owner());
    return sites;
  }

  private FileSites analyze(GoFile file, FileScope scope, boolean everyDefer) {
    SourceFile source = scope.source();
    List<DeclarationSites> declarations = new ArrayList<>();
    List<Failure> failures = syntaxErrors(source);
    for (TopLevel outline : source.declarations()) {
      boolean wanted = isWanted(outline, source, everyDefer);
      FuncSymbol function = wanted ? scope.owner().functionAt(outline) : null;
      if (function == null && !(wanted && outline.kind() == Decl.Kind.VAR)) {
        continue;
      }
      try {

        DeclarationSites found =
            function != null
                ? Compilation.function(function, callees)
                : Compilation.variables((Decl.Group) outline.parse(), scope, callees);
        if (!found.sites().isEmpty()) {
          declarations.add(found);
        }
      } catch (SyntaxException broken) {
        if (source.error() == null) {
          failures.add(new Failure(broken.offset(), String.valueOf(broken.getMessage())));
        }
      } catch (LimitException limit) {
        failures.add(failure(outline, String.valueOf(limit.getMessage())));
      } catch (StackOverflowError tooDeep) {
        failures.add(failure(outline, "the declarations that it depends on nest too deeply"));
      } catch (RuntimeException crash) {
        failures.add(failure(outline, "internal error, " + describe(crash)));
      }
    }
    return new FileSites(source, declarations, failures, text -> reanalyze(file, text, everyDefer));
  }

  private static boolean isWanted(TopLevel outline, SourceFile source, boolean everyDefer) {
    return outline.mayHoldSites()
        && (everyDefer || Mentions.anyIn(outline, source.text(), "for", "append", "goto"));
  }

  private static List<Failure> syntaxErrors(SourceFile source) {
    List<Failure> failures = new ArrayList<>();
    SyntaxException error = source.error();
    if (error != null) {
      failures.add(new Failure(error.offset(), String.valueOf(error.getMessage())));
    }
    return failures;
  }

  private static Failure failure(TopLevel outline, String cause) {
    String name = outline.names().isEmpty() ? "this declaration" : outline.names().get(0);
    return new Failure(outline.start(), "cannot check " + name + ": " + cause);
  }

  private static String describe(RuntimeException crash) {
    for (StackTraceElement frame : crash.getStackTrace()) {
      if (frame.getClassName().startsWith("noalias.")) {
        return crash.getClass().getSimpleName()
            + " in "
            + frame.getFileName()
            + " line "
            + frame.getLineNumber();
      }
    }
    return crash.getClass().getSimpleName();
  }
}

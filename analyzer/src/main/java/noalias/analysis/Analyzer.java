package noalias.analysis;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import noalias.analysis.Compilation.Timing;
import noalias.analysis.copies.CopyFinder;
import noalias.escape.CalleeGraphs;
import noalias.inline.Callees;
import noalias.load.BuildContext;
import noalias.load.GoFile;
import noalias.load.Loader;
import noalias.load.UnsavedTexts;
import noalias.lower.Lower;
import noalias.parse.GoParser;
import noalias.resolve.FileScope;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Program;
import noalias.site.DeclarationSites;
import noalias.site.FileSites;
import noalias.site.FileSites.Failure;
import noalias.site.Screen;
import noalias.site.facts.Facts;
import noalias.source.SourceText;
import noalias.syntax.Decl;
import noalias.syntax.SourceFile;
import noalias.syntax.SyntaxException;
import noalias.syntax.TopLevel;
import org.jspecify.annotations.Nullable;

/** Gives the compiler's answer for every append and defer of a file. Threads may share one. */
public final class Analyzer {
  /** Hears of each function or declaration of variables, before the next is begun. */
  public interface Listener {
    /**
     * {@code found} is null for one that has no code, or that the screen passed over. {@code
     * hasFailed} tells whether its passes have since run on demand, and failed.
     */
    void analysed(TopLevel outline, @Nullable DeclarationSites found, BooleanSupplier hasFailed);
  }

  private final Program program;
  private final Callees callees;
  private final CopyFinder copyFinder;

  public Analyzer(Loader loader) {
    this(loader, loader.context(), UnsavedTexts.NONE);
  }

  /** For the files whose {@link GoFile#context} this is. */
  public Analyzer(Loader loader, BuildContext context, UnsavedTexts unsaved) {
    this(new Program(loader, context, unsaved, Lower::evaluate), new Callees(context));
  }

  private Analyzer(Program program, Callees callees) {
    this.program = program;
    this.callees = callees;
    this.copyFinder = new CopyFinder(callees);
  }

  /**
   * The analyzer for the texts after an edit. It takes over the types and costs of the packages
   * that do not depend on the file, so this one, and what it has given, must not be asked again.
   */
  public Analyzer after(UnsavedTexts newer, Path edited) {
    program.edit(newer, edited);
    callees.keepOnly(program::holds);
    return new Analyzer(program, callees);
  }

  public Program program() {
    return program;
  }

  public SourceFile sourceOf(GoFile file) {
    return program.sourceOf(file);
  }

  /** What cannot be checked is among the result's failures; the rest is still checked. */
  public FileSites analyze(GoFile file) {
    return analyze(file, Screen.SITES);
  }

  /** Only the declarations that the screen passes. */
  public FileSites analyze(GoFile file, Screen screen) {
    return analyze(file, screen, sourceOf(file).declarations(), null);
  }

  /** Only some of the file's declarations, in the order given. */
  public FileSites analyze(
      GoFile file, Screen screen, List<TopLevel> some, @Nullable Listener listener) {
    return analyze(file, sourceOf(file), () -> program.scopeOf(file), screen, some, listener);
  }

  private FileSites reanalyze(GoFile file, SourceText text, Screen screen) {
    FileScope scope = program.scopeOf(file, GoParser.skim(text));
    FileSites sites =
        analyze(file, scope.source(), () -> scope, screen, scope.source().declarations(), null);
    callees.forget(scope.owner());
    return sites;
  }

  /** The scope is asked for only when needed, since it reads the whole package. */
  private FileSites analyze(
      GoFile file,
      SourceFile source,
      Supplier<FileScope> scope,
      Screen screen,
      List<TopLevel> outlines,
      @Nullable Listener listener) {
    List<DeclarationSites> declarations = new ArrayList<>();
    Failures failures = new Failures();
    SourceFile checked = source;
    Predicate<Screen.Candidate> test = screen.forFile(source);
    for (TopLevel outline : outlines) {
      if (outline.kind() == Decl.Kind.FUNC || outline.kind() == Decl.Kind.VAR) {
        DeclarationSites found = null;
        boolean failed = true;
        try {
          Timing timing = screen.isOnDemand() ? failures.onDemand(outline) : Timing.AT_ONCE;
          found = new ScreenedDeclaration(this, outline, scope).compileIf(test, timing);
          if (found != null) {
            declarations.add(found);
          }
          failed = false;
        } catch (SyntaxException broken) {
          if (checked.error() == null) {
            checked = source.withError(firstError(source.text(), broken));
          }
        } catch (RuntimeException | StackOverflowError thrown) {
          failures.add(outline, thrown);
        }
        if (listener != null && !failed) {
          int earlier = failures.list.size();
          listener.analysed(outline, found, () -> failures.list.size() > earlier);
        }
      }
    }
    SyntaxException error = checked.error();
    if (error != null) {
      failures.list.add(0, new Failure(error.offset(), String.valueOf(error.getMessage())));
    }
    return new FileSites(
        checked, declarations, failures.list, text -> reanalyze(file, text, screen));
  }

  /** The names that the file's declarations can see. This reads the outline of its package. */
  public FileScope scopeOf(GoFile file) {
    return program.scopeOf(file);
  }

  /**
   * One declaration alone; null if it has no code. Throws what {@link #analyze} calls a failure.
   */
  public @Nullable DeclarationSites compile(TopLevel outline, FileScope scope) {
    return compile(outline, scope, null, Timing.AT_ONCE);
  }

  @Nullable DeclarationSites compile(
      TopLevel outline, FileScope scope, @Nullable Facts known, Timing timing) {
    Compilation compilation =
        new Compilation(scope, new CalleeGraphs(callees), copyFinder.of(scope, outline), timing);
    if (outline.kind() == Decl.Kind.VAR) {
      return compilation.variables((Decl.Group) outline.parse());
    }
    FuncSymbol function = scope.owner().functionAt(outline);
    return function == null ? null : compilation.function(function, known);
  }

  private static SyntaxException firstError(SourceText text, SyntaxException met) {
    return Objects.requireNonNullElse(GoParser.parse(text).error(), met);
  }
}

package noalias.inline;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import noalias.resolve.FuncSymbol;
import noalias.site.storage.ResultUse;
import noalias.syntax.TopLevel;

/**
 * What the declarations of a package that have been read so far do with the slices that calls
 * return. Each is read once, however many functions it calls. Lock it while using it.
 */
public final class SeenResults {
  /** One of a function's results. */
  public record Result(FuncSymbol function, int index) {}

  public final Set<String> namesSearched = new HashSet<>();
  public final Set<TopLevel> declarationsRead = new HashSet<>();
  public final Map<Result, Set<ResultUse>> uses = new HashMap<>();

  /** The results of its callers that each is handed on in. */
  public final Map<Result, Set<Result>> returnedAs = new HashMap<>();
}

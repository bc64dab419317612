package noalias.alias;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import noalias.ir.Append;
import noalias.load.version.Releases;
import noalias.resolve.PackageScope;
import noalias.site.AppendSite;
import noalias.site.Cause;
import noalias.site.CauseForm;
import noalias.site.Verdict;
import noalias.syntax.Expr;
import noalias.types.Pointers;
import noalias.types.Type;
import noalias.types.TypeNames;
import noalias.types.TypeParam;
import noalias.types.Unresolved;

/** Turns what the alias pass found into a verdict, by way of the pointer and spread gates. */
public final class AppendVerdicts {
  private static final Comparator<Cause> ORDER =
      (a, b) ->
          a.kind() != b.kind()
              ? a.kind().compareTo(b.kind())
              : a.start() != b.start() ? a.start() - b.start() : a.end() - b.end();

  private final Set<Cause> certain = new TreeSet<>(ORDER);
  private final Set<Cause> possible = new TreeSet<>(ORDER);

  private AppendVerdicts() {}

  /** Whether a gate stops the append, whatever the alias pass finds. */
  public static boolean isGated(Append append, PackageScope owner) {
    return append.call.spread()
        || (!Releases.freesPointerElements(owner.program().rules())
            && Pointers.of(append.type.sliceElement()).certain());
  }

  /** {@code pointers} is about {@code element}, which may be a generic function's own type. */
  public static AppendSite.Outcome of(
      Expr.Call call, Obstacles obstacles, Type element, Pointers pointers, PackageScope owner) {
    AppendVerdicts causes = new AppendVerdicts();
    obstacles.causes.forEach(causes::add);
    Boolean proved =
        !causes.certain.isEmpty() ? Boolean.FALSE : causes.possible.isEmpty() ? Boolean.TRUE : null;
    if (!Releases.freesPointerElements(owner.program().rules())) {
      causes.addPointerGate(call, element, pointers, owner);
    }
    if (call.spread()) {
      causes.add(
          new Cause(CauseForm.SPREAD, call.arguments().get(call.arguments().size() - 1), ""));
    }
    boolean missed = !causes.certain.isEmpty();
    Set<Cause> reported = missed ? causes.certain : causes.possible;
    Verdict verdict =
        missed ? Verdict.MISSED : reported.isEmpty() ? Verdict.FREED : Verdict.UNKNOWN;
    Cause shared = missed ? null : obstacles.aliasedInSameAssignment;
    return new AppendSite.Outcome(verdict, proved, List.copyOf(reported), shared);
  }

  private void addPointerGate(Expr.Call call, Type element, Pointers pointers, PackageScope owner) {
    Unresolved unresolved = pointers.unresolved();
    if (pointers.certain()) {
      add(new Cause(CauseForm.POINTER_ELEMENTS, call, TypeNames.of(element, owner.path())));
    } else if (unresolved != null) {
      add(new Cause(CauseForm.UNRESOLVED, call, unresolved.what()));
    } else if (!pointers.none()) {
      List<String> names = pointers.parameters().stream().map(TypeParam::name).toList();
      add(new Cause(CauseForm.TYPE_PARAMETER, call, String.join(" and ", names)));
    }
  }

  private void add(Cause cause) {
    boolean doubtful =
        cause.form() == CauseForm.UNRESOLVED || cause.form() == CauseForm.TYPE_PARAMETER;
    (doubtful ? possible : certain).add(cause);
  }
}

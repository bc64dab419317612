package noalias.query.flow;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import noalias.load.Workspace;
import noalias.query.FreshField;
import noalias.query.Nodes;
import noalias.query.Place;
import noalias.query.PlaceSearch;
import noalias.resolve.PackageScope;
import noalias.resolve.Symbol;
import noalias.syntax.Expr;
import noalias.types.Basic;
import noalias.types.Member;
import noalias.types.MemberLookup;
import noalias.types.Named;
import noalias.types.Struct;
import noalias.types.Type;
import noalias.types.TypeParam;
import noalias.types.Unresolved;
import org.jspecify.annotations.Nullable;

/** Takes a {@link Flow} from a field or a package variable to its mentions in the workspace. */
final class FlowMembers {
  private final Flow flow;
  private final Set<List<Object>> searched = new HashSet<>();

  FlowMembers(Flow flow) {
    this.flow = flow;
  }

  void global(Carrier carrier, Symbol.Global variable) {
    search(carrier, variable.packagePath(), variable.name(), null);
  }

  /** The methods of an embedded field are called without its name. */
  void field(Carrier carrier, MemberLookup.@Nullable Step field) {
    if (field == null || field.field().embedded()) {
      flow.note(Effect.LOST, carrier);
    } else {
      search(carrier, field.field().packagePath(), field.field().name(), field.struct());
    }
  }

  /** Follows the mentions of a field of that struct, or else of a package variable. */
  private void search(Carrier carrier, String packagePath, String name, @Nullable Struct struct) {
    if (!searched.add(Arrays.asList(packagePath, name, struct, carrier.path()))) {
      return;
    } else if (Member.isExported(name)) {
      flow.note(Effect.OUTSIDE, carrier);
    }
    flow.later(
        () -> {
          PackageScope owner = flow.workspace.packageOf(packagePath, carrier.code());
          if (owner == null) {
            flow.note(Effect.LOST, carrier);
            return;
          }
          flow.search(
              mentionsOf(name, owner, struct),
              carrier,
              mention -> {
                if (struct == null
                    ? isVariableOf(mention, packagePath)
                    : !FreshField.growsItsOwnArray(mention.code(), (Expr) mention.node())) {
                  flow.calls.open(mention.code());
                  flow.follow(new Carrier(mention.code(), (Expr) mention.node(), carrier.path()));
                }
              });
        });
  }

  private PlaceSearch mentionsOf(String name, PackageScope owner, @Nullable Struct struct) {
    if (struct == null) {
      return flow.workspace.mentions(name, owner);
    }
    boolean callable =
        struct.fields().stream()
            .filter(field -> field.name().equals(name))
            .map(field -> field.type().underlying())
            .anyMatch(type -> !(type instanceof Type.Slice || type instanceof Type.MapOf));
    return flow.workspace.selections(
        name, owner, Workspace.Reach.DEPENDENTS, callable, member -> mayBeFieldOf(member, struct));
  }

  private static boolean isVariableOf(Place mention, String packagePath) {
    return mention.code().facts().symbolOf((Expr) mention.node()) instanceof Symbol.Global global
        && global.packagePath().equals(packagePath);
  }

  /** A conversion turns one struct into any other that has the same fields. */
  private static boolean mayBeFieldOf(MemberLookup member, Struct struct) {
    if (member.kind() != MemberLookup.Kind.FIELD) {
      return member.kind() == MemberLookup.Kind.UNRESOLVED;
    }
    MemberLookup.Step field = Nodes.last(member.path());
    return fieldNames(field.struct()).equals(fieldNames(struct))
        && mayBeAlike(field.field().type(), struct.fields().get(field.index()).type());
  }

  /**
   * False only where they plainly differ. Names are compared, as a fixed package has two sets of
   * types.
   */
  private static boolean mayBeAlike(Type one, Type other) {
    if (one instanceof TypeParam
        || other instanceof TypeParam
        || one instanceof Unresolved
        || other instanceof Unresolved) {
      return true;
    } else if (one instanceof Type.Slice first && other instanceof Type.Slice second) {
      return mayBeAlike(first.element(), second.element());
    } else if (one instanceof Type.Pointer first && other instanceof Type.Pointer second) {
      return mayBeAlike(first.element(), second.element());
    } else if (one instanceof Named first && other instanceof Named second) {
      return first.declaration().name().equals(second.declaration().name());
    }
    return one instanceof Basic ? one == other : one.getClass() == other.getClass();
  }

  private static List<String> fieldNames(@Nullable Struct struct) {
    return struct == null ? List.of() : struct.fields().stream().map(Member::name).toList();
  }
}

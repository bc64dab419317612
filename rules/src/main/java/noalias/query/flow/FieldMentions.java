package noalias.query.flow;

import java.util.ArrayList;
import java.util.List;
import noalias.load.Workspace;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.Place;
import noalias.query.WorkspaceCode;
import noalias.resolve.PackageScope;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.types.MemberLookup;
import noalias.types.Named;
import noalias.types.Struct;
import org.jspecify.annotations.Nullable;

/** Finds the selectors of one field in the workspace, in every build. */
public final class FieldMentions {
  private FieldMentions() {}

  /** In source order within a declaration. Null if they cannot all be found and resolved. */
  public static @Nullable List<Place> of(
      SliceHolder.StructField field, WorkspaceCode workspace, DeclarationIndex user) {
    PackageScope home = workspace.packageOf(field.type().packagePath(), user);
    List<Place> named =
        home == null
            ? null
            : workspace
                .selections(field.name(), home, Workspace.Reach.DEPENDENTS, true, any -> true)
                .all();
    if (named == null || !(field.type().definition().underlying() instanceof Struct struct)) {
      return null;
    }
    StructShape shape = StructShape.of(struct);
    List<Place> found = new ArrayList<>();
    for (Place mention : named) {
      MemberLookup member = mention.code().facts().memberOf((Expr.Selector) mention.node());
      if (member != null && member.kind() == MemberLookup.Kind.UNRESOLVED) {
        return null;
      } else if (member != null
          && member.kind() == MemberLookup.Kind.FIELD
          && shape.is(Nodes.last(member.path()).struct())) {
        found.add(mention);
      }
    }
    return found;
  }

  /** The value that a literal of its struct gives the field, if it gives one. */
  public static @Nullable Expr valueIn(Expr.Composite literal, SliceHolder.StructField field) {
    for (int i = 0; i < literal.elements().size(); i++) {
      Expr element = literal.elements().get(i);
      if (field.name().equals(nameAt(literal, i, field.type()))) {
        return element instanceof Expr.KeyValue pair ? pair.value() : element;
      }
    }
    return null;
  }

  /** The field that a value in a literal of a named struct is for. */
  public static SliceHolder.@Nullable StructField givenBy(DeclarationIndex code, Expr value) {
    Node user = code.user(value);
    Node outer = user instanceof Expr.KeyValue ? code.parent(user) : user;
    if (outer instanceof Expr.Composite literal
        && MemberLookup.pointee(code.facts().typeOf(literal)) instanceof Named named) {
      int index = Spans.indexAt(literal.elements(), value.start());
      String name = nameAt(literal, index, named.declaration());
      return name == null ? null : new SliceHolder.StructField(named.declaration(), name);
    }
    return null;
  }

  private static @Nullable String nameAt(
      Expr.Composite literal, int index, Named.Declaration type) {
    if (!(type.definition().underlying() instanceof Struct struct) || index < 0) {
      return null;
    } else if (literal.elements().get(index) instanceof Expr.KeyValue pair) {
      return pair.key() instanceof Expr.Name key ? key.name() : null;
    }
    return index < struct.fields().size() ? struct.fields().get(index).name() : null;
  }
}

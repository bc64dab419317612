package noalias.query.flow;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.query.CallTargets;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.Place;
import noalias.resolve.FileScope;
import noalias.resolve.FuncSymbol;
import noalias.site.facts.Facts;
import noalias.site.facts.Local;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Field;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.types.Member;
import noalias.types.MemberLookup;
import noalias.types.Struct;
import noalias.types.Type;
import noalias.types.Unresolved;
import org.jspecify.annotations.Nullable;

/**
 * Takes a {@link Flow} into callees and out to callers. A function that got the slice as an
 * argument returns it to those calls alone; one that got it in any other way, to all its callers.
 */
final class FlowCalls {

  /** What is known of one declared function. */
  private static final class Frame {
    final List<Place> calls = new ArrayList<>();
    final List<Carrier> returned = new ArrayList<>();
    boolean isOpen;
  }

  private final Flow flow;
  private final Map<DeclarationIndex, Frame> frames = new HashMap<>();

  FlowCalls(Flow flow) {
    this.flow = flow;
  }

  void argument(Carrier carrier, Expr.Call call) {
    Facts facts = carrier.code().facts();
    boolean unpacks = carrier.resultIndex() >= 0;
    boolean takesReceiver =
        call.function().unparen() instanceof Expr.Selector method && facts.isType(method.operand());
    int index =
        (unpacks ? carrier.resultIndex() : Spans.indexAt(call.arguments(), carrier.value().start()))
            - (takesReceiver ? 1 : 0);
    FuncSymbol callee = facts.calleeOf(call);
    if (callee == null || !new LibraryCalls(flow).settles(carrier, call, callee, index)) {
      flow.later(() -> enter(carrier, call, index, carrier.path().substring(unpacks ? 1 : 0)));
    }
  }

  void receiver(Carrier carrier, Expr.Selector method) {
    Expr.Call call = CallTargets.callOf(carrier.code(), method);
    if (call == null) {
      flow.note(Effect.LOST, carrier);
      return;
    } else if (carrier.code().user(call) instanceof Stmt.Defer
        || carrier.code().user(call) instanceof Stmt.Go) {
      flow.note(Effect.CAPTURE, carrier);
    }
    flow.later(() -> enter(carrier, call, -1, carrier.after(Carrier.POINTEE)));
  }

  /** The receiver has the index -1. */
  private void enter(Carrier carrier, Expr.Call call, int index, String path) {
    DeclarationIndex code = carrier.code();
    FuncSymbol callee = code.facts().calleeOf(call);
    // A member that cannot be resolved is of a dependency that is not on this machine.
    boolean foreign =
        !flow.workspace.isOwn(callee != null ? callee.file() : code.facts().file())
            || (call.function() instanceof Expr.Selector member
                && code.facts().typeOf(member) instanceof Unresolved
                && !code.facts().file().isConditional());
    List<Place> targets = foreign && callee == null ? null : flow.targets.of(code, call);
    if (targets == null) {
      flow.note(foreign ? Effect.OUTSIDE : Effect.LOST, carrier);
      if (code.facts().structureOf(call) instanceof Type.Slice) {
        flow.follow(new Carrier(code, call, path));
      }
      return;
    } else if (callee == null
        && !(call.function().unparen() instanceof Expr.FuncLit
            || code.definition(call.function()) instanceof Expr.FuncLit)) {
      flow.note(Effect.OUTSIDE, carrier);
    }
    for (Place target : targets) {
      if (target.node() instanceof Expr.FuncLit) {
        open(target.code());
      } else {
        Frame frame = frameOf(target.code());
        frame.calls.add(new Place(code, call));
        frame.returned.forEach(result -> flow.follow(new Carrier(code, call, result.path())));
      }
      bind(target, call, index, path);
    }
  }

  private void bind(Place function, Expr.Call call, int index, String path) {
    DeclarationIndex code = function.code();
    Field receiver = function.node() instanceof Decl.Func declared ? declared.receiver() : null;
    List<Expr.@Nullable Name> names =
        index < 0 && receiver != null
            ? Nodes.namesOf(List.of(receiver))
            : Nodes.parameterNames(function.node());
    Expr.Name name =
        names.isEmpty() ? null : names.get(Math.max(0, Math.min(index, names.size() - 1)));
    Local parameter = name == null ? null : code.local(name);
    if (name == null
        || parameter == null
        || MemberLookup.pointee(parameter.type()).underlying() instanceof Struct) {
      return;
    }
    boolean packed =
        index >= 0
            && index >= names.size() - 1
            && Nodes.signature(function.node()).variadic()
            && !call.spread();
    String wrapping =
        packed
            ? Carrier.ELEMENT
            : index < 0 && parameter.type() instanceof Type.Pointer ? Carrier.POINTEE : "";
    flow.stores.hold(new Carrier(code, name, wrapping + path));
  }

  void returnedByName(DeclarationIndex code, Local result, String path) {
    List<Expr.@Nullable Name> names = Nodes.namesOf(Nodes.results(result.function()));
    String position =
        names.size() > 1 ? Carrier.nth(Nodes.indexOf(names, result.declaration())) : "";
    returned(new Carrier(code, result.declaration(), path), result.function(), position + path);
  }

  /** {@code path} leads to the slice from the value of a call. */
  void returned(Carrier value, Node function, String path) {
    DeclarationIndex code = value.code();
    if (code == flow.origin) {
      flow.note(Effect.RETURN, value);
    }
    if (function instanceof Expr.FuncLit literal) {
      flow.follow(new Carrier(code, literal, Carrier.RESULT + path));
    } else if (flow.isNew(code, function, path)) {
      Frame frame = frameOf(code);
      Carrier result = new Carrier(code, value.value(), path);
      frame.returned.add(result);
      frame.calls.forEach(call -> flow.follow(new Carrier(call.code(), (Expr) call.node(), path)));
      if (frame.isOpen) {
        returnToAll(result);
      }
    }
  }

  /** Notes that a declaration has the slice from somewhere else than its parameters. */
  void open(DeclarationIndex code) {
    Frame frame = frameOf(code);
    if (!frame.isOpen) {
      frame.isOpen = true;
      List.copyOf(frame.returned).forEach(this::returnToAll);
    }
  }

  private void returnToAll(Carrier result) {

    if (isCalledFromOutside(result.code())) {
      flow.note(Effect.OUTSIDE, result);
    }
    flow.later(
        () ->
            flow.search(
                flow.targets.referencesTo(result.code()),
                result,
                reference -> {
                  open(reference.code());
                  flow.follow(
                      new Carrier(
                          reference.code(),
                          (Expr) reference.node(),
                          Carrier.RESULT + result.path()));
                }));
  }

  /** A file that imports C or unsafe can also export a function by a directive. */
  private static boolean isCalledFromOutside(DeclarationIndex code) {
    Decl.Func function = (Decl.Func) code.root();
    FileScope file = code.facts().file();
    boolean isCommand = file.owner().name().equals("main");
    return (Member.isExported(function.name().name())
            && (function.receiver() != null || !isCommand))
        || file.source().imports().stream()
            .anyMatch(spec -> spec.path().equals("C") || spec.path().equals("unsafe"));
  }

  private Frame frameOf(DeclarationIndex code) {
    return frames.computeIfAbsent(code, unused -> new Frame());
  }
}

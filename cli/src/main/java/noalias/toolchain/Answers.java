package noalias.toolchain;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import noalias.site.Verdict;

/** What the real compiler said and emitted, by position. Read-only once it is filled. */
final class Answers {
  enum Kind {
    DECLARED,
    /** A function literal, or the body of a range over a function. */
    LITERAL,
    /** Made up by the compiler, as for a defer or an instantiation. */
    WRAPPER
  }

  /** A function that was compiled, or one copy or shape of it. */
  record Function(String symbol, Place declared, Kind kind) {}

  /** A call that an append emitted, in the function it is in after inlining. */
  record Call(Growslice callee, Function caller) {}

  private final Map<Place, List<Function>> functions = new HashMap<>();
  private final Map<Place, List<Call>> calls = new HashMap<>();
  private final Map<Place, Integer> proofs = new HashMap<>();
  private final Map<Place, List<Verdict>> defers = new HashMap<>();
  private final Set<Path> failures = new HashSet<>();
  private final EmittedCalls emitted = new EmittedCalls();

  void addFunction(Function function) {
    add(functions, function.declared, function);
  }

  /** The line is the append's own, also in an inlined copy. */
  void addCall(Place line, Call call) {
    add(calls, line, call);
  }

  /** The place is the append's parenthesis; for an inlined copy, that of the outermost call. */
  void addProof(Place place) {
    proofs.merge(place, 1, Integer::sum);
  }

  void addDefer(Place place, Verdict kind) {
    add(defers, place, kind);
  }

  void addFailure(Path fileOrDirectory) {
    failures.add(fileOrDirectory);
  }

  List<Function> functionsAt(Place line) {
    return functions.getOrDefault(line, List.of());
  }

  List<Call> callsAt(Place line) {
    return calls.getOrDefault(line, List.of());
  }

  /** In how many functions the append was proved. */
  int proofsAt(Place place) {
    return proofs.getOrDefault(place, 0);
  }

  List<Verdict> defersAt(Place place) {
    return defers.getOrDefault(place, List.of());
  }

  boolean failedToCompile(Path file) {
    return failures.contains(file) || failures.contains(file.getParent());
  }

  EmittedCalls emitted() {
    return emitted;
  }

  private static <T> void add(Map<Place, List<T>> map, Place place, T value) {
    map.computeIfAbsent(place, unused -> new ArrayList<>()).add(value);
  }
}

package noalias.toolchain;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import noalias.site.Verdict;

/** What the real compiler said and emitted, by position. Read-only once it is filled. */
final class CompilerOutput {
  /**
   * A call that an append emitted, in the function it is in after inlining. The symbol and address
   * make it count once, however many packages or test builds compile that function.
   */
  record Call(boolean frees, EmittedFunction caller, String symbol, String address) {}

  private final Set<CompilerPosition> functions = new HashSet<>();
  private final Set<Path> directories = new HashSet<>();
  private final Map<CompilerPosition, Set<Call>> calls = new HashMap<>();
  private final Set<CompilerPosition> proofs = new HashSet<>();
  private final Map<CompilerPosition, List<Verdict>> defers = new HashMap<>();
  private final Set<Path> failures = new HashSet<>();
  private final EmittedCalls emitted = new EmittedCalls();

  void addFunction(CompilerPosition line) {
    functions.add(line);
    directories.add(line.file().getParent());
  }

  /** The line is the append's own, also in an inlined copy. */
  void addCall(CompilerPosition line, Call call) {
    calls.computeIfAbsent(line, unused -> new LinkedHashSet<>()).add(call);
  }

  /** The place is the append's parenthesis; for an inlined copy, that of the outermost call. */
  void addProof(CompilerPosition place) {
    proofs.add(place);
  }

  void addDefer(CompilerPosition place, Verdict kind) {
    defers.computeIfAbsent(place, unused -> new ArrayList<>()).add(kind);
  }

  void addFailure(Path fileOrDirectory) {
    failures.add(fileOrDirectory);
  }

  boolean isEmpty() {
    return functions.isEmpty();
  }

  boolean hasFunctionAt(CompilerPosition line) {
    return functions.contains(line);
  }

  boolean hasFunctionsBeside(Path file) {
    return directories.contains(file.getParent());
  }

  Set<Call> callsAt(CompilerPosition line) {
    return calls.getOrDefault(line, Set.of());
  }

  boolean hasProofAt(CompilerPosition place) {
    return proofs.contains(place);
  }

  List<Verdict> defersAt(CompilerPosition place) {
    return defers.getOrDefault(place, List.of());
  }

  boolean failedToCompile(Path file) {
    return failures.contains(file) || failures.contains(file.getParent());
  }

  EmittedCalls emitted() {
    return emitted;
  }
}
